// Digits and pencilmarks in a grid. Which cells see each other comes from the engine.
import type { Cell, Puzzle, Step } from "./sudograde.js";

export interface Work {
  /** The givens and entries. */
  cells: number[];
  marks: number[][];
  /** Until all the candidates have been filled in, pencilmarks are only notes. */
  hasAllMarks: boolean;
}

export function placeOf({ size }: Puzzle, { row, col }: Cell): number {
  return (row - 1) * size + col - 1;
}

/** The other cells that a digit here bears on, each with the gap that their digits must not have. */
function boundTo({ houses, ties }: Puzzle, place: number): [other: number, gap: number][] {
  const groups = [...houses.map(({ cells }) => ({ cells, gap: 0 })), ...ties].filter(({ cells }) => cells.includes(place));
  return groups.flatMap(({ cells, gap }) => cells.flatMap((other): [number, number][] => (other === place ? [] : [[other, gap]])));
}

function candidatesOf(work: Work, puzzle: Puzzle, place: number): number[] {
  const filled = boundTo(puzzle, place).filter(([other]) => work.cells[other]);
  const allowed = puzzle.marks?.[place] ?? puzzle.symbols.map((_, index) => index + 1);
  return work.cells[place] ? [] : allowed.filter(digit => filled.every(([other, gap]) => Math.abs(digit - work.cells[other]) !== gap));
}

export function fillInMarks(work: Work, puzzle: Puzzle): void {
  work.marks = work.cells.map((_, place) => candidatesOf(work, puzzle, place));
  work.hasAllMarks = true;
}

export function setMark(work: Work, place: number, digit: number, isThere: boolean): void {
  const others = work.marks[place].filter(mark => mark !== digit);
  work.marks[place] = isThere ? [...others, digit].sort((a, b) => a - b) : others;
}

/** Enters a digit, or with 0 rubs one out, and keeps the marks of the cells that see it in step. */
export function write(work: Work, puzzle: Puzzle, place: number, digit: number): void {
  const old = work.cells[place];
  work.cells[place] = digit;
  for (const [peer, gap] of boundTo(puzzle, place)) {
    const isBack = (mark: number): boolean => Math.abs(mark - old) === gap;
    if (digit) work.marks[peer] = work.marks[peer].filter(mark => Math.abs(mark - digit) !== gap);
    if (old && work.hasAllMarks) for (const mark of candidatesOf(work, puzzle, peer).filter(isBack)) setMark(work, peer, mark, true);
  }
  if (old && work.hasAllMarks) work.marks[place] = candidatesOf(work, puzzle, place);
}

export function takeStep(work: Work, puzzle: Puzzle, { placements = [], eliminations = [] }: Partial<Step>): void {
  for (const lost of eliminations) setMark(work, placeOf(puzzle, lost), lost.digit, false);
  for (const fill of placements) write(work, puzzle, placeOf(puzzle, fill), fill.digit);
}
