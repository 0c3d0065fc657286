// Draws the grid. What is in a house, and what clashes, all comes from the engine.
import { byId, counted, make } from "./dom.js";
import { type Game, solutionOf, type View } from "./game.js";
import { type Cell, describe, type HouseKind, type Puzzle } from "./sudograde.js";
import { placeOf } from "./work.js";

const BORDERED: HouseKind[] = ["box", "region"];
const SHADED: HouseKind[] = ["diagonal", "window"];

/** Up to this size, each pencilmark has its own spot in a cell. Past it, they would be too small. */
const LARGEST_WITH_SPOTS = 9;

const board = byId("board");
let cells: HTMLElement[] = [];
/** By cell: its row, its column and its other houses, in words. */
let names: string[] = [];
/** By cell: its part of a cage, if it has any. */
let outlines: HTMLElement[][] = [];
let drawnShape = "";

export function focusCursor(game: Game): void {
  cells[game.cursor].focus();
}

export function toggleZoom(): void {
  byId("zoom").ariaPressed = String(byId("frame").classList.toggle("zoomed"));
  board.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** What sets some cells apart: a class, its words for a screen reader, and the cells. */
function statesOf(game: Game, puzzle: Puzzle, { showsSolution, chosen = [] }: View): [name: string, words: string, places: number[]][] {
  const { hint, report } = game;
  const places = (all: Cell[] = []): number[] => all.map(cell => placeOf(puzzle, cell));
  const first = hint?.steps.filter(step => step.move === hint.steps[0].move) ?? [];
  const pointed = [hint?.steps[0], hint?.steps.at(-1)].flatMap(step => step?.houses ?? []);
  const houses = puzzle.houses.filter(own => pointed.some(it => it.kind === own.kind && it.number === own.number));
  const [differences, faults] = report?.status === "multiple" ? [report.faults, []] : [[], report?.faults ?? []];
  return [
    ["chosen", "chosen for the cage", game.isPlaying ? [] : chosen],
    ["look", "look here", houses.flatMap(house => house.cells)],
    ["target", "the hint changes it", places([...first.flatMap(it => it.eliminations ?? []), ...(hint?.steps.at(-1)?.placements ?? [])])],
    ["clash", "clashes", showsSolution ? [] : describe({ ...game.givens, cells: game.cells, marks: null }).clashes],
    ["fault", "check this", [...places(hint?.mistakes), ...faults]],
    ["open", "two solutions differ here", differences],
  ];
}

function pencilmarks(marks: number[], symbols: string[]): HTMLElement {
  const hasSpots = symbols.length <= LARGEST_WITH_SPOTS;
  const shown = hasSpots && marks.length ? symbols.map((_, index) => index + 1) : marks;
  // The spaces keep the marks from being read as one number.
  const span = make("span", {}, ...shown.map(digit => make("i", {}, marks.includes(digit) ? `${symbols[digit - 1]} ` : "")));
  span.style.setProperty("--spots", String(Math.max(2, Math.ceil(Math.sqrt(shown.length)))));
  return span;
}

export function drawBoard(game: Game, puzzle: Puzzle, view: View): void {
  const { size, symbols } = puzzle;
  if (drawnShape !== `${size} ${puzzle.rules}`) layOut(puzzle, game.cursor);
  const states = statesOf(game, puzzle, view);
  const digits = (view.showsSolution && solutionOf(game, puzzle)) || game.cells;
  cells.forEach((cell, place) => {
    const digit = digits[place];
    const marks = digit ? [] : game.marks[place];
    const isGiven = game.givens.cells[place] > 0;
    cell.replaceChildren(digit ? symbols[digit - 1] : pencilmarks(marks, symbols), ...outlines[place]);
    const own = states.filter(([, , places]) => places.includes(place));
    cell.className = [isGiven ? "given" : "entry", ...own.map(([name]) => name)].join(" ");
    const content = digit ? `${isGiven ? "given " : ""}${symbols[digit - 1]}` : "empty";
    const notes = marks.length ? [`pencilmarks ${marks.map(mark => symbols[mark - 1]).join(" ")}`] : [];
    cell.ariaLabel = [content, ...notes, ...own.map(([, words]) => words), names[place]].join(", ");
    cell.ariaSelected = String(place === game.cursor);
    cell.ariaReadOnly = String(game.isPlaying && isGiven);
    cell.tabIndex = place === game.cursor ? 0 : -1;
  });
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
  byId("zoom").hidden = size <= LARGEST_WITH_SPOTS;
  if (byId("zoom").hidden && byId("frame").classList.contains("zoomed")) toggleZoom();
  if (hadFocus) queueMicrotask(() => cells[cursor]?.focus());
}
