// All that a reload must bring back, and the moves that change it.
import type { Grid, Hint, Report } from "./sudograde.js";

/** What a cell held before a move. */
interface Change {
  place: number;
  digit: number;
  marks: number[];
}

export interface Game {
  /** The puzzle as it is set. */
  givens: Grid;
  /** Until a puzzle is found proper, what is typed changes its givens. */
  isPlaying: boolean;
  /** The givens and entries. */
  cells: number[];
  marks: number[][];
  changes: Change[];
  cursor: number;
  writesMarks: boolean;
  report?: Omit<Report, "steps">;
  hint?: Hint & { level: number };
  /** Its cells, while it is shown. */
  solution?: number[];
  /** The step of the walkthrough, while that is open. */
  frame?: number;
  /** Which of the pasted records it is. */
  record?: number;
}

export function newGame({ cells, marks, rules, symbols }: Grid): Game {
  return {
    givens: { cells: [...cells], marks, rules, symbols },
    isPlaying: false,
    cells: [...cells],
    marks: cells.map((digit, place) => (digit ? [] : (marks?.[place] ?? []))),
    changes: [],
    cursor: Math.max(cells.indexOf(0), 0),
    writesMarks: false,
  };
}

/** Types a digit at the cursor, or with 0 rubs out. */
export function enter(game: Game, digit: number): void {
  const place = game.cursor;
  const before = { place, digit: game.cells[place], marks: game.marks[place] };
  if (game.isPlaying && (game.givens.cells[place] || game.solution)) return;
  let after = { ...before, digit };
  if (digit && game.writesMarks && game.isPlaying) {
    const others = before.marks.filter(mark => mark !== digit);
    after = { place, digit: 0, marks: before.marks.includes(digit) ? others : [...others, digit].sort((a, b) => a - b) };
  } else if (!digit && !before.digit) {
    after.marks = [];
  }
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  game.changes.push(before);
  put(game, after);
}

export function undo(game: Game): void {
  const change = game.solution ? undefined : game.changes.pop();
  if (change) put(game, change);
}

function put(game: Game, { place, digit, marks }: Change): void {
  game.cells[place] = digit;
  game.marks[place] = marks;
  game.cursor = place;
  game.hint = undefined;
  if (game.isPlaying) return;
  game.givens = { ...game.givens, cells: [...game.cells], marks: game.givens.marks && [...game.marks] };
  game.report = undefined;
}
