// All that is kept of a game, and the moves that change it.
import { type Advice, apply, NUDGES, whatIsLeft } from "./advice.js";
import type { Grid, Puzzle, Repair, Report } from "./sudograde.js";
import { copyOf, setMark, type Work, write } from "./work.js";

/** What to put back to take a move back, or to make it again. */
export interface Move {
  changes: { place: number; digit: number; marks: number[]; cleared?: number[] | null }[];
  hasAllMarks: boolean;
  /** If it changes a draft's cages. */
  rules?: Grid["rules"];
}

/** The cage that is being drawn. */
export interface Caging {
  cells: number[];
  /** As far as it has been typed. */
  sum: string;
}

export interface Game extends Work {
  /** Its puzzle's text, or for a draft a name of its own. */
  id: string;
  /** The puzzle as it is set. */
  givens: Grid;
  /** Until its puzzle is found proper it is a draft, and what is typed changes the givens. */
  isPlaying: boolean;
  isPaused?: boolean;
  done: Move[];
  undone: Move[];
  cursor: number;
  writesMarks: boolean;
  /** Those played, unless the clock has a record of its own. */
  seconds: number;
  /** When it was last stored. Of two tabs' copies, the later holds. */
  savedAt: number;
  /** Its `techniques` count moves, as the walkthrough does. */
  report?: Omit<Report, "steps">;
  /** For a draft that was found improper. */
  repairs?: Repair[];
  advice?: Advice;
  /** While a draft's cages are being drawn. */
  caging?: Caging;
  /** The pattern that it was made for. */
  pattern?: string;
}

/** What a tab shows of a game, and does not keep. */
export interface View {
  showsSolution: boolean;
  /** The step of the walkthrough, while that is open. */
  step?: number;
  /** Where typing in a draft has taken the cursor. */
  typedTo?: number;
}

export function newDraft({ cells, marks, rules, symbols }: Grid = { cells: Array(81).fill(0) }): Game {
  return {
    id: `draft-${Math.random().toString(36).slice(2)}`,
    givens: { cells: [...cells], marks, rules, symbols },
    isPlaying: false,
    cells: [...cells],
    marks: cells.map((digit, place) => (digit ? [] : (marks?.[place] ?? []))),
    hasAllMarks: Boolean(marks),
    done: [],
    undone: [],
    cursor: Math.max(cells.indexOf(0), 0),
    writesMarks: false,
    seconds: 0,
    savedAt: 0,
  };
}

export function solutionOf({ report }: Game, { symbols }: Puzzle): number[] | undefined {
  const text = report?.solution;
  return text ? (text.includes(" ") ? text.split(" ") : [...text]).map(symbol => symbols.indexOf(symbol) + 1) : undefined;
}

export function isSolved(game: Game, puzzle: Puzzle): boolean {
  return game.isPlaying && String(game.cells) === String(solutionOf(game, puzzle));
}

/** Its hint, as far as that is still true and unused. */
export function adviceIn(game: Game, puzzle: Puzzle): ReturnType<typeof whatIsLeft> {
  return game.advice && whatIsLeft(game.advice, game, puzzle, solutionOf(game, puzzle) ?? []);
}

/** Makes all that `edit` does one move. */
export function play(game: Game, edit: (work: Work) => void): void {
  const work = copyOf(game);
  edit(work);
  const changes = work.cells.map((_, place) => stateOf(work, place)).filter(own => JSON.stringify(own) !== JSON.stringify(stateOf(game, own.place)));
  if (!changes.length && work.hasAllMarks === game.hasAllMarks) return;
  game.done.push(put(game, { changes, hasAllMarks: work.hasAllMarks }));
  game.undone = [];
}

function stateOf({ cells, marks, cleared }: Work, place: number): Move["changes"][number] {
  return { place, digit: cells[place], marks: marks[place], cleared: cleared?.[place] ?? undefined };
}

export function setRules(game: Game, rules: string | null): void {
  game.done.push(put(game, { changes: [], hasAllMarks: game.hasAllMarks, rules }));
  game.undone = [];
}

/** Types a digit at the cursor, or with 0 rubs out. */
export function enter(game: Game, puzzle: Puzzle, digit: number): void {
  const place = game.cursor;
  play(game, work => {
    if (!game.isPlaying) {
      if (!digit && !work.cells[place]) work.marks[place] = [];
      work.cells[place] = digit;
    } else if (game.givens.cells[place]) {
      return;
    } else if (digit && game.writesMarks) {
      if (!work.cells[place]) setMark(work, place, digit, !work.marks[place].includes(digit));
    } else if (digit || work.cells[place]) {
      write(work, puzzle, place, digit);
    } else {
      work.marks[place] = [];
    }
  });
}

export function applyHint(game: Game, puzzle: Puzzle): void {
  const advice = adviceIn(game, puzzle);
  if (!advice?.moves[advice.shown - NUDGES]) return;
  play(game, work => apply(advice, work, puzzle));
  if (advice.shown === advice.stages.length - 1) game.advice = undefined;
}

/** It is a move, so that Undo brings the work back. */
export function restart(game: Game): void {
  play(game, work => Object.assign(work, copyOf(newDraft(game.givens))));
  [game.advice, game.isPaused] = [undefined, false];
}

export function undo(game: Game): void {
  const move = game.done.pop();
  if (move) game.undone.push(put(game, move));
}

export function redo(game: Game): void {
  const move = game.undone.pop();
  if (move) game.done.push(put(game, move));
}

/** Makes a move, and gives the one that takes it back. */
function put(game: Game, { changes, hasAllMarks, rules }: Move): Move {
  const back = {
    changes: changes.map(({ place }) => stateOf(game, place)),
    hasAllMarks: game.hasAllMarks,
    rules: rules === undefined ? rules : (game.givens.rules ?? null),
  };
  if (rules !== undefined) game.givens = { ...game.givens, rules };
  const entry = changes.find(({ place, digit }) => digit !== game.cells[place]);
  game.cleared ??= game.cells.map(() => null);
  for (const { place, digit, marks, cleared } of changes) {
    [game.cells[place], game.marks[place], game.cleared[place]] = [digit, marks, cleared ?? null];
  }
  game.hasAllMarks = hasAllMarks;
  game.cursor = (entry ?? (changes.length === 1 ? changes[0] : undefined))?.place ?? game.cursor;
  if (!game.isPlaying) {
    game.givens = { ...game.givens, cells: [...game.cells], marks: game.givens.marks && [...game.marks] };
    game.report = game.repairs = undefined;
  }
  return back;
}
