// Drawing a killer's cages in a draft: choose some cells, and give their sum.
import { focusCursor } from "./board.js";
import { byId, sentence } from "./dom.js";
import { setRules } from "./game.js";
import { draw, game, move, puzzle, view } from "./session.js";
import { describe, type Puzzle } from "./sudograde.js";
import { say } from "./tasks.js";

const NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
export const LARGEST_WITH_CAGES = 9;

const sum = byId<HTMLInputElement>("sum");
let isSumOld = false;

export function toggleCaging(): void {
  view.chosen = view.chosen ? undefined : [];
  say("");
  draw();
}

export function drawCaging(): void {
  byId("cages").hidden = puzzle.size > LARGEST_WITH_CAGES;
  if (game.isPlaying || byId("cages").hidden) view.chosen = undefined;
  byId("cages").ariaPressed = String(view.chosen !== undefined);
  document.body.classList.toggle("caging", view.chosen !== undefined);
}

/** Chooses a cell, or lets it go. The first one brings its cage with it. */
export function choose(place: number): void {
  const chosen = view.chosen ?? [];
  const cage = chosen.length ? undefined : puzzle.cages.find(({ cells }) => cells.includes(place));
  if (!chosen.length) [sum.value, isSumOld] = [String(cage?.total ?? ""), true];
  view.chosen = cage?.cells ?? (chosen.includes(place) ? chosen.filter(it => it !== place) : [...chosen, place]);
  draw();
}

/** What a key does while cages are being drawn. */
export function cagingAction(key: string): (() => unknown) | undefined {
  if (key === " ") return () => choose(game.cursor);
  if (key === "Enter") return () => byId<HTMLFormElement>("caging").requestSubmit();
  if (key === "Backspace" || key === "Delete") return () => (sum.value ? ([sum.value, isSumOld] = [sum.value.slice(0, -1), false]) : setCage());
  return /^\d$/.test(key) ? () => typeSum(key) : undefined;
}

/** A digit starts a new sum if the one shown is the cage's own, or is full. */
function typeSum(digit: string): void {
  sum.value = (isSumOld || sum.value.length > 1 ? "" : sum.value) + digit;
  isSumOld = false;
}

/** Makes the chosen cells a cage, in place of any that they lie in. With no total, those only go. */
export function setCage(total?: number): void {
  const cells = view.chosen?.length ? [...view.chosen].sort((a, b) => a - b) : [game.cursor];
  const others = puzzle.cages.filter(cage => !cage.cells.some(place => cells.includes(place)));
  try {
    const { rules } = describe({ ...game.givens, rules: rulesWith(puzzle, total === undefined ? others : [...others, { cells, total }]) });
    [view.chosen, sum.value] = [[], ""];
    move((own, shown) => setRules(own, shown, rules));
  } catch (error) {
    say(sentence((error as Error).message));
  }
}

function rulesWith({ rules, cells }: Puzzle, cages: Puzzle["cages"]): string {
  if (cages.length > NAMES.length) throw new Error(`a grid has at most ${NAMES.length} cages`);
  const ordered = [...cages].sort((a, b) => a.cells[0] - b.cells[0]);
  const map = cells.map((_, place) => NAMES[ordered.findIndex(cage => cage.cells.includes(place))] ?? ".");
  const others = (rules ?? "classic").split("+").filter(rule => !rule.startsWith("cages="));
  const own = cages.length ? [`cages=${map.join("")}:${ordered.map(cage => cage.total).join("-")}`] : [];
  return [...others, ...own].join("+") || "classic";
}

/** A press chooses a cell, and a drag the cells that it passes. */
export function listenForCages(): void {
  const placeAt = ({ clientX, clientY }: PointerEvent): number =>
    Number(document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-place]")?.dataset.place);
  let last = NaN;
  byId("board").onpointerdown = event => {
    last = placeAt(event);
    if (view.chosen && last >= 0) choose(last);
  };
  byId("board").onpointermove = event => {
    const place = placeAt(event);
    if (event.buttons && place >= 0 && place !== last && view.chosen?.includes(place) === false) choose((last = place));
  };
  byId("caging").onsubmit = event => {
    event.preventDefault();
    setCage(sum.valueAsNumber);
    if (document.activeElement === sum) focusCursor(game);
  };
}
