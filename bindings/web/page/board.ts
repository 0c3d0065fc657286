// Draws the grid. What is in a house, and what clashes, all comes from the engine.
import { byId, make } from "./dom.js";
import type { Game } from "./game.js";
import type { Cell, HouseKind, Puzzle } from "./sudograde.js";

const BORDERED: HouseKind[] = ["box", "region"];
const SHADED: HouseKind[] = ["diagonal", "window"];

const board = byId("board");
let cells: HTMLElement[] = [];
/** By cell: its row, its column and its other houses, in words. */
let names: string[] = [];
let drawnShape = "";

export function focusCursor(game: Game): void {
  cells[game.cursor].focus();
}

/** `position` has the givens and the entries. */
export function drawBoard(game: Game, position: Puzzle): void {
  const { size, symbols } = position;
  if (drawnShape !== `${size} ${position.rules}`) layOut(position);
  const placeOf = ({ row, col }: Cell): number => (row - 1) * size + col - 1;
  const step = game.hint?.steps[0];
  const move = game.hint?.steps.filter(other => other.move === step?.move) ?? [];
  const houses = position.houses.filter(own => step?.houses.some(it => it.kind === own.kind && it.number === own.number));
  const states: [name: string, words: string, places: number[]][] = [
    ["look", "look here", houses.flatMap(house => house.cells)],
    ["target", "the hint changes it", move.flatMap(it => [...(it.placements ?? []), ...(it.eliminations ?? [])]).map(placeOf)],
    ["clash", "clashes", game.solution ? [] : position.clashes],
    ["fault", "check this", game.hint?.mistakes.map(placeOf) ?? game.report?.faults ?? []],
  ];
  cells.forEach((cell, place) => {
    const digit = (game.solution ?? game.cells)[place];
    const marks = digit ? [] : game.marks[place];
    const isGiven = game.givens.cells[place] > 0;
    const spots = marks.length ? symbols.map((symbol, index) => make("i", {}, marks.includes(index + 1) ? symbol : "")) : [];
    cell.replaceChildren(digit ? symbols[digit - 1] : make("span", {}, ...spots));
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

function layOut({ size, rules, houses, cells: digits }: Puzzle): void {
  drawnShape = `${size} ${rules}`;
  const housesOf = digits.map((_, place) => houses.filter(house => house.cells.includes(place)));
  const boxOf = (place: number): number | undefined => housesOf[place]?.find(it => BORDERED.includes(it.kind))?.number;
  names = housesOf.map(own => {
    const linesFirst = [...own.filter(it => !BORDERED.includes(it.kind)), ...own.filter(it => BORDERED.includes(it.kind))];
    return linesFirst.map(house => `${house.kind.replace("-", " ")} ${house.number}`).join(", ");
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
  board.style.setProperty("--size", String(size));
  board.style.setProperty("--spots", String(Math.ceil(Math.sqrt(size))));
}
