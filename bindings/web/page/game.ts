// All that is kept of a game, and the moves that change it.
import type { Grid, Hint, Puzzle, Report } from "./sudograde.js";
import { fillInMarks, placeOf, setMark, takeStep, type Work, write } from "./work.js";

export const LAST_LEVEL = 3;

/** What to put back to take a move back, or to make it again. */
export interface Move {
  changes: { place: number; digit: number; marks: number[] }[];
  hasAllMarks: boolean;
  /** If it changes a draft's cages. */
  rules?: Grid["rules"];
}

export interface Game extends Work {
  /** Its puzzle's text, or for a draft a name of its own. */
  id: string;
  /** The puzzle as it is set. */
  givens: Grid;
  /** Until its puzzle is found proper it is a draft, and what is typed changes the givens. */
  isPlaying: boolean;
  done: Move[];
  undone: Move[];
  cursor: number;
  writesMarks: boolean;
  seconds: number;
  /** When it was last stored. Of two tabs' copies, the later holds. */
  savedAt: number;
  /** Its `techniques` count moves, as the walkthrough does. */
  report?: Omit<Report, "steps">;
  hint?: Hint & { level: number };
  /** The pattern that it was made for. */
  pattern?: string;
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

/** Makes all that `edit` does one move. */
export function play(game: Game, puzzle: Puzzle, edit: (work: Work) => void): void {
  const work = structuredClone({ cells: game.cells, marks: game.marks, hasAllMarks: game.hasAllMarks });
  edit(work);
  const all = work.cells.map((digit, place) => ({ place, digit, marks: work.marks[place] }));
  const changes = all.filter(({ place, digit, marks }) => digit !== game.cells[place] || String(marks) !== String(game.marks[place]));
  if (!changes.length && work.hasAllMarks === game.hasAllMarks) return;
  game.done.push(put(game, puzzle, { changes, hasAllMarks: work.hasAllMarks }));
  game.undone = [];
}

export function setRules(game: Game, puzzle: Puzzle, rules: string | null): void {
  game.done.push(put(game, puzzle, { changes: [], hasAllMarks: game.hasAllMarks, rules }));
  game.undone = [];
}

/** Types a digit at the cursor, or with 0 rubs out. */
export function enter(game: Game, puzzle: Puzzle, digit: number): void {
  const place = game.cursor;
  play(game, puzzle, work => {
    if (!game.isPlaying) {
      if (!digit && !work.cells[place]) work.marks[place] = [];
      work.cells[place] = digit;
    } else if (game.givens.cells[place]) {
      return;
    } else if (digit && game.writesMarks) {
      const isThere = !work.cells[place] && work.marks[place].includes(digit);
      write(work, puzzle, place, 0);
      setMark(work, place, digit, !isThere);
    } else if (digit || work.cells[place]) {
      write(work, puzzle, place, digit);
    } else {
      work.marks[place] = [];
    }
  });
}

export function applyHint(game: Game, puzzle: Puzzle): void {
  const steps = game.hint?.steps ?? [];
  play(game, puzzle, work => {
    // A removal shows only among all the candidates.
    if (!work.hasAllMarks && !steps.some(step => step.placements?.length)) fillInMarks(work, puzzle);
    for (const step of steps) takeStep(work, puzzle, step);
  });
  game.hint = undefined;
}

export function undo(game: Game, puzzle: Puzzle): void {
  const move = game.done.pop();
  if (move) game.undone.push(put(game, puzzle, move));
}

export function redo(game: Game, puzzle: Puzzle): void {
  const move = game.undone.pop();
  if (move) game.done.push(put(game, puzzle, move));
}

/** Makes a move, and gives the one that takes it back. */
function put(game: Game, puzzle: Puzzle, { changes, hasAllMarks, rules }: Move): Move {
  const back = {
    changes: changes.map(({ place }) => ({ place, digit: game.cells[place], marks: game.marks[place] })),
    hasAllMarks: game.hasAllMarks,
    rules: rules === undefined ? rules : (game.givens.rules ?? null),
  };
  if (rules !== undefined) game.givens = { ...game.givens, rules };
  const entry = changes.find(({ place, digit }) => digit !== game.cells[place]);
  for (const { place, digit, marks } of changes) [game.cells[place], game.marks[place]] = [digit, marks];
  game.hasAllMarks = hasAllMarks;
  game.cursor = (entry ?? (changes.length === 1 ? changes[0] : undefined))?.place ?? game.cursor;
  if (isHintSpent(game, puzzle, entry !== undefined)) game.hint = undefined;
  if (!game.isPlaying) {
    game.givens = { ...game.givens, cells: [...game.cells], marks: game.givens.marks && [...game.marks] };
    game.report = undefined;
  }
  return back;
}

/** A whole hint stays until it has been acted on, and a nudge until some digit changes. */
function isHintSpent({ hint, cells, marks }: Game, puzzle: Puzzle, hasEntry: boolean): boolean {
  if (!hint?.steps.length) return true;
  if (hint.level < LAST_LEVEL) return hasEntry;
  const fills = hint.steps.flatMap(step => step.placements ?? []);
  if (fills.length) return fills.every(fill => cells[placeOf(puzzle, fill)]);
  return hint.steps.flatMap(step => step.eliminations ?? []).every(lost => {
    const place = placeOf(puzzle, lost);
    return cells[place] || (marks[place].length && !marks[place].includes(lost.digit));
  });
}

/** What a tab shows of a game, and does not keep. */
export interface View {
  showsSolution: boolean;
  /** The step of the walkthrough, while that is open. */
  step?: number;
  /** While cages are being drawn, the cells of the next one. */
  chosen?: number[];
}
