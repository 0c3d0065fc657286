// Digits and pencilmarks in a grid. Which cells see each other comes from the engine.
import type { Cell, Puzzle, Step } from "./sudograde.js";

export interface Work {
  /** The givens and entries. */
  cells: number[];
  /** A cell keeps its own under an entry. */
  marks: number[][];
  /** By cell, the marks that entries have cleared. They come back if those are rubbed out. */
  cleared?: (number[] | null)[];
  /** Until all the candidates have been filled in, pencilmarks are only notes. */
  hasAllMarks: boolean;
}

/** What a step does. */
export type Effect = Pick<Step, "placements" | "eliminations">;

export function copyOf({ cells, marks, cleared, hasAllMarks }: Work): Work {
  return structuredClone({ cells, marks, cleared, hasAllMarks });
}

export function placeOf({ size }: Puzzle, { row, col }: Cell): number {
  return (row - 1) * size + col - 1;
}

/** The other cells that a digit here bears on, each with the gap that their digits must not have. */
function boundTo({ houses, ties }: Puzzle, place: number): [other: number, gap: number][] {
  const groups = [...houses.map(({ cells }) => ({ cells, gap: 0 })), ...ties].filter(({ cells }) => cells.includes(place));
  return groups.flatMap(({ cells, gap }) => cells.flatMap((other): [number, number][] => (other === place ? [] : [[other, gap]])));
}

/** The digits that these filled cells leave a cell. */
export function candidatesOf(cells: number[], puzzle: Puzzle, place: number): number[] {
  const filled = boundTo(puzzle, place).filter(([other]) => cells[other]);
  const allowed = puzzle.marks?.[place] ?? puzzle.symbols.map((_, index) => index + 1);
  return puzzle.cells[place] ? [] : allowed.filter(digit => filled.every(([other, gap]) => Math.abs(digit - cells[other]) !== gap));
}

/** The digits that entries rule out of a cell, and givens do not. */
function ruledOutByEntries(work: Work, puzzle: Puzzle, place: number): number[] {
  const left = candidatesOf(work.cells, puzzle, place);
  return candidatesOf(puzzle.cells, puzzle, place).filter(digit => !left.includes(digit));
}

function setCleared(work: Work, place: number, digits: number[]): void {
  (work.cleared ??= work.cells.map(() => null))[place] = digits;
}

/** Once all are in, it fills only the cells that have none, and so keeps the player's removals. */
export function fillInMarks(work: Work, puzzle: Puzzle): void {
  for (const place of work.cells.keys()) {
    if (work.hasAllMarks && work.marks[place].length) continue;
    work.marks[place] = candidatesOf(work.cells, puzzle, place);
    setCleared(work, place, ruledOutByEntries(work, puzzle, place));
  }
  work.hasAllMarks = true;
}

export function setMark(work: Work, place: number, digit: number, isThere: boolean): void {
  const others = work.marks[place].filter(mark => mark !== digit);
  work.marks[place] = isThere ? [...others, digit].sort((a, b) => a - b) : others;
}

/** Enters a digit, or with 0 rubs one out, and keeps the marks of the cells that see it in step. */
export function write(work: Work, puzzle: Puzzle, place: number, digit: number): void {
  const [before, old] = [{ ...work, cells: [...work.cells] }, work.cells[place]];
  work.cells[place] = digit;
  for (const [peer, gap] of boundTo(puzzle, place)) {
    // With no record of them, all that entries rule out count as cleared.
    const cleared = work.cleared?.[peer] ?? (work.hasAllMarks ? ruledOutByEntries(before, puzzle, peer) : []);
    const free = old && cleared.length ? candidatesOf(work.cells, puzzle, peer) : [];
    const back = cleared.filter(mark => free.includes(mark));
    const lost = work.marks[peer].filter(mark => digit && Math.abs(mark - digit) === gap);
    for (const mark of [...back, ...lost]) setMark(work, peer, mark, back.includes(mark));
    if (back.length || lost.length) setCleared(work, peer, [...cleared.filter(mark => !back.includes(mark)), ...lost]);
  }
  if (!digit && work.hasAllMarks && !work.marks[place].length) work.marks[place] = candidatesOf(work.cells, puzzle, place);
}

export function takeStep(work: Work, puzzle: Puzzle, { placements, eliminations }: Effect): void {
  for (const lost of eliminations) setMark(work, placeOf(puzzle, lost), lost.digit, false);
  for (const fill of placements) write(work, puzzle, placeOf(puzzle, fill), fill.digit);
}
