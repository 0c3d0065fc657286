// Draws the grid. What is in a house, and what clashes, all comes from the engine.
import { type Advice, before, NUDGES } from "./advice.js";
import { byId, counted, make } from "./dom.js";
import { adviceIn, type Game, solutionOf, type View } from "./game.js";
import { type Cell, describe, type HouseKind, type Puzzle } from "./sudograde.js";
import { placeOf } from "./work.js";

const BORDERED: HouseKind[] = ["box", "region"];
const SHADED: HouseKind[] = ["diagonal", "window"];

/** Up to this size, each pencilmark has its own spot in a cell. Past it, they would be too small. */
const LARGEST_WITH_SPOTS = 9;

/** The side of a cell in the engine's pictures. */
const CELL = 60;

const board = byId("board");
let cells: HTMLElement[] = [];
/** By cell: its row, its column and its other houses, in words. */
let names: string[] = [];
/** By cell: its part of a cage, if it has any. */
let outlines: HTMLElement[][] = [];
let drawnShape = "";
let drawnSigns = "";

export function focusCursor(game: Game): void {
  cells[game.cursor].focus();
}

export function toggleZoom(): void {
  byId("zoom").ariaPressed = String(byId("frame").classList.toggle("zoomed"));
  const involved = cells.filter(cell => cell.matches(".involved"));
  scrollTo(involved.length ? involved : cells.filter(cell => cell.ariaSelected === "true"));
}

/** Puts the middle of these cells in the middle of a zoomed board. */
function scrollTo(shown: HTMLElement[]): void {
  const [frame, boxes] = [byId("frame"), shown.map(cell => cell.getBoundingClientRect())];
  const offset = (start: "left" | "top", end: "right" | "bottom"): number => {
    const own = frame.getBoundingClientRect();
    return (Math.min(...boxes.map(it => it[start])) + Math.max(...boxes.map(it => it[end])) - own[start] - own[end]) / 2;
  };
  if (boxes.length) frame.scrollBy(offset("left", "right"), offset("top", "bottom"));
}

/** A class, its words for a screen reader, and its cells. */
type State = [name: string, words: string, places: number[]];

/** What sets some cells apart. A hint's colours come from its picture. */
function statesOf(game: Game, puzzle: Puzzle, { showsSolution }: View, advice?: Advice): State[] {
  const { report, cursor, caging } = game;
  const places = (all: Cell[] = []): number[] => all.map(cell => placeOf(puzzle, cell));
  const move = advice?.moves[advice.shown - NUDGES];
  const pointed = (move ? [move] : [advice?.moves[0], advice?.moves.at(-1)]).flatMap(own => own?.houses ?? []);
  const looked = puzzle.houses.filter(own => pointed.some(it => it.kind === own.kind && it.number === own.number)).flatMap(it => it.cells);
  const [differences, faults] = report?.status === "multiple" ? [report.faults, []] : [[], report?.faults ?? []];
  const isQuiet = caging || advice?.stages.length || game.isPaused;
  const near = puzzle.houses.filter(house => !isQuiet && house.cells.includes(cursor)).flatMap(house => house.cells);
  return [
    ["near", "", near],
    ["same", "", [...game.cells.keys()].filter(place => !isQuiet && game.cells[place] && game.cells[place] === game.cells[cursor])],
    ["chosen", "chosen for the cage", caging?.cells ?? []],
    ["involved", "", move?.places ?? looked],
    ["look", "look here", looked],
    ["target", "the hint changes it", places(move && [...move.eliminations, ...move.placements])],
    ["clash", "clashes", showsSolution ? [] : describe({ ...game.givens, cells: game.cells, marks: null }).clashes],
    ["fault", "check this", [...places(advice?.mistakes), ...faults]],
    ["open", "two solutions differ here", differences],
  ];
}

/** With spots, they stand where the engine's pictures have them. Those of the `chosen` digit stand out. */
function pencilmarks(marks: number[], symbols: string[], hasSpots: boolean, chosen: number): HTMLElement {
  const shown = hasSpots && marks.length ? symbols.map((_, index) => index + 1) : marks;
  // The spaces keep the marks from being read as one number.
  const spot = (digit: number): HTMLElement =>
    marks.includes(digit) ? make("i", { className: digit === chosen ? "alike" : "" }, `${symbols[digit - 1]} `) : make("i", {});
  const [span, cols] = [make("span", {}, ...shown.map(spot)), Math.max(2, Math.ceil(Math.sqrt(shown.length)))];
  span.style.setProperty("--cols", String(cols));
  span.style.setProperty("--rows", String(Math.max(1, Math.ceil(shown.length / cols))));
  return span;
}

export function drawBoard(game: Game, puzzle: Puzzle, view: View): void {
  const { size, symbols } = puzzle;
  if (drawnShape !== `${size} ${puzzle.rules}`) layOut(puzzle, game.cursor);
  byId("zoom").hidden = size <= LARGEST_WITH_SPOTS && !puzzle.cages.length && !game.caging;
  if (byId("zoom").hidden && byId("frame").classList.contains("zoomed")) toggleZoom();
  const advice = view.showsSolution || game.isPaused ? undefined : adviceIn(game, puzzle);
  const showsMove = advice !== undefined && advice.shown >= NUDGES && advice.stages.length > 0;
  const [states, work] = [statesOf(game, puzzle, view, advice), showsMove ? before(advice, game, puzzle) : game];
  const digits = (view.showsSolution && solutionOf(game, puzzle)) || game.cells;
  cells.forEach((cell, place) => {
    const digit = game.isPaused ? 0 : digits[place];
    const marks = digit || game.isPaused ? [] : work.marks[place];
    const isGiven = game.givens.cells[place] > 0;
    const spots = (): HTMLElement => pencilmarks(marks, symbols, showsMove || size <= LARGEST_WITH_SPOTS, advice ? 0 : digits[game.cursor]);
    cell.replaceChildren(digit ? symbols[digit - 1] : spots(), ...outlines[place]);
    const own = states.filter(([, , places]) => places.includes(place));
    cell.className = [isGiven ? "given" : "entry", ...own.map(([name]) => name)].join(" ");
    const content = digit ? `${isGiven ? "given " : ""}${symbols[digit - 1]}` : "empty";
    const notes = marks.length ? [`pencilmarks ${marks.map(mark => symbols[mark - 1]).join(" ")}`] : [];
    cell.ariaLabel = [content, ...notes, ...own.map(([, words]) => words), names[place]].filter(Boolean).join(", ");
    cell.ariaSelected = String(place === game.cursor);
    cell.ariaReadOnly = String(game.isPlaying && isGiven);
    cell.tabIndex = place === game.cursor ? 0 : -1;
  });
  const { tints = "", signs = "" } = advice?.stages[advice.shown] ?? {};
  if (signs === drawnSigns) return;
  [byId("tints").innerHTML, byId("signs").innerHTML, drawnSigns] = [tints, signs, signs];
  scrollTo(cells.filter(cell => cell.matches(".involved")));
}

/** The dashes on each side where its cage ends. The sum is in the first cell, or in each loose one. */
function outline(place: number, size: number, { cells: caged, total }: Puzzle["cages"][number]): HTMLElement {
  const [element, col] = [make("b", {}), place % size];
  const beside = { top: place - size, bottom: place + size, left: col ? place - 1 : -1, right: col + 1 < size ? place + 1 : -1 };
  for (const [side, other] of Object.entries(beside)) element.classList.toggle(`ends-${side}`, !caged.includes(other));
  if (place === caged[0] || element.classList.length === 4) element.dataset.sum = String(total);
  return element;
}

function layOut({ size, rules, houses, cages, cells: digits }: Puzzle, cursor: number): void {
  const hadFocus = board.contains(document.activeElement);
  const cagesOf = digits.map((_, place) => cages.filter(cage => cage.cells.includes(place)));
  outlines = cagesOf.map((own, place) => own.map(cage => outline(place, size, cage)));
  board.classList.toggle("caged", cages.length > 0);
  drawnShape = `${size} ${rules}`;
  const housesOf = digits.map((_, place) => houses.filter(house => house.cells.includes(place)));
  const boxOf = (place: number): number | undefined => housesOf[place]?.find(it => BORDERED.includes(it.kind))?.number;
  names = housesOf.map((own, place) => {
    const linesFirst = [...own.filter(it => !BORDERED.includes(it.kind)), ...own.filter(it => BORDERED.includes(it.kind))];
    const cage = cagesOf[place].map(it => `cage ${cages.indexOf(it) + 1} of ${counted(it.cells.length, "cell")} that make ${it.total}`);
    return [...linesFirst.map(house => `${house.kind.replace("-", " ")} ${house.number}`), ...cage].join(", ");
  });
  cells = housesOf.map((own, place) => {
    const cell = make("div", { role: "gridcell" });
    const group = own.find(house => house.kind === "disjoint-group")?.number ?? 1;
    const shades = SHADED.filter(kind => own.some(house => house.kind === kind)).length;
    cell.dataset.place = String(place);
    cell.style.setProperty("--shade", String(shades + (1.3 * (group - 1)) / (size - 1)));
    cell.toggleAttribute("data-left", place % size > 0 && boxOf(place) !== boxOf(place - 1));
    cell.toggleAttribute("data-top", place >= size && boxOf(place) !== boxOf(place - size));
    return cell;
  });
  const rows = Array.from({ length: size }, (_, row) => make("div", { role: "row" }, ...cells.slice(row * size, (row + 1) * size)));
  board.replaceChildren(...rows);
  for (const id of ["row-numbers", "column-numbers"]) byId(id).replaceChildren(...rows.map((_, line) => make("span", {}, String(line + 1))));
  byId("frame").style.setProperty("--size", String(size));
  byId("frame").classList.toggle("tiny", size === 4);
  for (const id of ["tints", "signs"]) byId(id).setAttribute("viewBox", `0 0 ${size * CELL} ${size * CELL}`);
  if (hadFocus) queueMicrotask(() => cells[cursor]?.focus());
}
