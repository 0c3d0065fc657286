// Digits and pencilmarks in a grid. Which cells see each other comes from the engine's houses.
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

function peersOf({ houses }: Puzzle, place: number): number[] {
  return houses.flatMap(({ cells }) => (cells.includes(place) ? cells : [])).filter(other => other !== place);
}

function candidatesOf(work: Work, puzzle: Puzzle, place: number): number[] {
  const seen = peersOf(puzzle, place).map(peer => work.cells[peer]);
  const allowed = puzzle.marks?.[place] ?? puzzle.symbols.map((_, index) => index + 1);
  return work.cells[place] ? [] : allowed.filter(digit => !seen.includes(digit));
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
  for (const peer of peersOf(puzzle, place)) {
    setMark(work, peer, digit, false);
    if (old && work.hasAllMarks && candidatesOf(work, puzzle, peer).includes(old)) setMark(work, peer, old, true);
  }
  if (old && work.hasAllMarks) work.marks[place] = candidatesOf(work, puzzle, place);
}

export function takeStep(work: Work, puzzle: Puzzle, { placements = [], eliminations = [] }: Partial<Step>): void {
  for (const lost of eliminations) setMark(work, placeOf(puzzle, lost), lost.digit, false);
  for (const fill of placements) write(work, puzzle, placeOf(puzzle, fill), fill.digit);
}
