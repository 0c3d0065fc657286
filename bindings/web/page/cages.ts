// Drawing a killer's cages in a draft: choose some cells, and give their sum. A wrong sum is kept,
// with a warning, since the slip may lie in any cage.
import { byId, sentence } from "./dom.js";
import { type Caging, setRules } from "./game.js";
import { game, grade, move, puzzle, update } from "./session.js";
import { describe, type Puzzle } from "./sudograde.js";
import { say, task } from "./tasks.js";

const NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/** A drag is followed at so many points for each cell's width, so that a fast one skips none. */
const POINTS_PER_CELL = 4;

type Cage = Puzzle["cages"][number];

function change(parts: Partial<Caging>): void {
  update(own => (own.caging = { cells: [], sum: "", ...own.caging, ...parts }));
}

export function toggleCaging(): void {
  say("");
  finishCage();
  update(own => (own.caging = own.caging ? undefined : { cells: [], sum: "" }));
}

/** The cage whose cells are the chosen ones, if there is one. */
export function chosenCage(caging: Caging | undefined, { cages }: Puzzle): Cage | undefined {
  return cages.find(({ cells }) => cells.length === caging?.cells.length && cells.every(it => caging.cells.includes(it)));
}

/** Sets the cage, if it has its cells and its sum. */
export function finishCage(): void {
  if (game.caging?.cells.length && game.caging.sum) setCage(Number(game.caging.sum));
}

/** The cells of a new cage so far. An old one is chosen only to change its sum, and takes no more. */
function begun(): number[] {
  finishCage();
  return chosenCage(game.caging, puzzle) ? [] : (game.caging?.cells ?? []);
}

/** Chooses a cell, or lets it go. The first one brings its cage with it. */
export function choose(place: number): void {
  const wasChosen = game.caging?.cells.includes(place) && !game.caging.sum;
  const cells = begun();
  const cage = cells.length ? undefined : puzzle.cages.find(own => own.cells.includes(place));
  change({ cells: wasChosen ? cells.filter(it => it !== place) : (cage?.cells ?? [...cells, place]) });
}

export function typeSum(digit: string): void {
  const { cells = [], sum = "" } = game.caging ?? {};
  if (!cells.length) choose(game.cursor);
  change({ sum: (sum.length > 1 ? "" : sum) + digit });
}

/** Takes back a digit of the sum, or else the chosen cells' cage. */
export function eraseInCaging(): void {
  const sum = game.caging?.sum;
  if (sum) change({ sum: sum.slice(0, -1) });
  else setCage();
}

/** What a key does while cages are being drawn. */
export function cagingAction(key: string): (() => unknown) | undefined {
  if (key === " ") return () => choose(game.cursor);
  if (key === "Enter") return confirmCage;
  if (key === "Backspace" || key === "Delete") return eraseInCaging;
  return /^\d$/.test(key) ? () => typeSum(key) : undefined;
}

export function confirmCage(): void {
  if (game.caging?.sum) finishCage();
  else say("Choose the cage's cells, and then type its sum.");
}

/** Makes the chosen cells a cage, or with no total frees them. Other cages lose only those cells. */
function setCage(total?: number): void {
  const cells = [...(game.caging?.cells ?? [])].sort((a, b) => a - b);
  const rest = puzzle.cages.map(cage => ({ ...cage, cells: cage.cells.filter(place => !cells.includes(place)) }));
  const cages = [...rest, ...(total === undefined ? [] : [{ cells, total }])].filter(cage => cage.cells.length);
  try {
    const { rules } = describe({ ...game.givens, rules: rulesWith(puzzle, cages) });
    move(own => {
      own.caging = { cells: [], sum: "" };
      if (rules !== puzzle.rules) setRules(own, rules);
    });
  } catch (error) {
    change({ sum: "" });
    return say(sentence((error as Error).message));
  }
  if (puzzle.fault && cages.flatMap(cage => cage.cells).length === puzzle.cells.length) void task("Grading", grade);
}

function rulesWith({ rules, cells }: Puzzle, cages: Cage[]): string {
  if (cages.length > NAMES.length) throw new Error(`a grid has at most ${NAMES.length} cages`);
  const ordered = [...cages].sort((a, b) => a.cells[0] - b.cells[0]);
  const map = cells.map((_, place) => NAMES[ordered.findIndex(cage => cage.cells.includes(place))] ?? ".");
  const others = (rules ?? "classic").split("+").filter(rule => !rule.startsWith("cages="));
  const own = cages.length ? [`cages=${map.join("")}:${ordered.map(cage => cage.total).join("-")}`] : [];
  return [...others, ...own].join("+") || "classic";
}

/** A tap chooses a cell, and a drag the cells that it passes. Going back over one lets it go. */
export function listenForCages(): void {
  const board = byId("board");
  /** The pointer's place, in cells from the corner. */
  const pointOf = ({ clientX, clientY }: PointerEvent): number[] => {
    const { left, top, width } = board.getBoundingClientRect();
    return [clientX - left, clientY - top].map(offset => Math.min(Math.max((offset / width) * puzzle.size, 0), puzzle.size - 0.01));
  };
  const placeAt = ([x, y]: number[]): number => Math.floor(y) * puzzle.size + Math.floor(x);
  let drag: { point: number[]; trail: number[]; earlier?: number[] } | undefined;
  board.onpointerdown = event => (drag = game.caging && { point: pointOf(event), trail: [placeAt(pointOf(event))] });
  const follow = (event: PointerEvent): void => {
    if (!drag) return;
    const [{ point: from, trail }, to] = [drag, pointOf(event)];
    drag.point = to;
    const [count, known] = [Math.ceil(POINTS_PER_CELL * Math.hypot(to[0] - from[0], to[1] - from[1])), String(trail)];
    for (let step = 1; step <= count; step += 1) {
      const place = placeAt(from.map((start, axis) => start + ((to[axis] - start) * step) / count));
      if (place === trail.at(-2)) trail.pop();
      else if (!trail.includes(place)) trail.push(place);
    }
    if (String(trail) !== known) change({ cells: [...new Set([...(drag.earlier ??= begun()), ...trail])] });
  };
  addEventListener("pointermove", follow);
  addEventListener("pointerup", event => {
    follow(event);
    if (drag && !drag.earlier) choose(drag.trail[0]);
    drag = undefined;
  });
  // Otherwise a fast drag ends in an unseen fling, and Chromium takes the next tap as stopping that.
  board.addEventListener("touchstart", event => drag && getComputedStyle(board).touchAction === "none" && event.preventDefault(), { passive: false });
  addEventListener("pointercancel", () => (drag = undefined));
}
