// A hint as it is kept: its stages, which of them is shown, and whether it still holds.
import type { Hint, House, Puzzle } from "./sudograde.js";
import { candidatesOf, copyOf, type Effect, fillInMarks, placeOf, takeStep, type Work } from "./work.js";

/** The stages that say where to look and what for. Each later one is a move. */
export const NUDGES = 2;

/** Its words, and the layers of its picture that go under and over the board, as SVG. */
export interface Stage {
  title: string;
  words: string;
  tints: string;
  signs: string;
}

export interface Advice {
  /** The work that it was asked for. */
  start: Work;
  mistakes: Hint["mistakes"];
  /** With the houses to look at, and every cell that each involves. */
  moves: (Effect & { houses: House[]; places: number[] })[];
  stages: Stage[];
  shown: number;
  alternative: string | null;
}

export function adviceOf({ mistakes, steps, stages = [], alternative }: Hint, start: Work, puzzle: Puzzle, shown: number): Advice {
  const numbers = [...new Set(steps.map(step => step.move))];
  const moves = numbers.map(number => {
    const parts = steps.filter(step => step.move === number);
    const [placements, eliminations] = [parts.flatMap(it => it.placements ?? []), parts.flatMap(it => it.eliminations ?? [])];
    const cells = [...parts.flatMap(it => it.cells ?? []), ...eliminations];
    return { placements, eliminations, houses: parts[0].houses, places: cells.map(cell => placeOf(puzzle, cell)) };
  });
  return { start: copyOf(start), mistakes, moves, stages: stages.map(stageOf), shown, alternative };
}

function stageOf(svg: string): Stage {
  // Each ink becomes a variable, so that dark mode can change it.
  const picture = new DOMParser().parseFromString(svg.replaceAll(/"#(\w{6})"/g, '"var(--ink-$1, #$1)"'), "text/html");
  const [title, words] = ["title", "desc"].map(name => picture.querySelector(`svg ${name}`)?.textContent?.trimEnd() ?? "");
  const [tints, signs] = [".tints", ".signs"].map(name => picture.querySelector(name)?.innerHTML ?? "");
  return { title, words, tints, signs };
}

function isMade({ placements, eliminations }: Effect, { cells, marks, hasAllMarks }: Work, puzzle: Puzzle): boolean {
  const isGone = (place: number, digit: number): boolean => cells[place] > 0 || (hasAllMarks && !marks[place].includes(digit));
  return placements.every(it => cells[placeOf(puzzle, it)] === it.digit) && eliminations.every(it => isGone(placeOf(puzzle, it), it.digit));
}

/** Its steps rest on the digits that were there, and on the candidates that were gone. */
function holds({ start }: Advice, work: Work, puzzle: Puzzle): boolean {
  const isBack = (place: number): boolean => {
    const marks = work.hasAllMarks ? work.marks[place] : puzzle.symbols.map((_, index) => index + 1);
    const more = marks.filter(mark => !start.marks[place].includes(mark));
    return more.length > 0 && candidatesOf(start.cells, puzzle, place).some(digit => more.includes(digit));
  };
  return start.cells.every((digit, place) => (digit ? work.cells[place] === digit : work.cells[place] || !start.hasAllMarks || !isBack(place)));
}

export function isWrong({ cells, marks, hasAllMarks }: Work, place: number, solution: number[]): boolean {
  return cells[place] ? cells[place] !== solution[place] : hasAllMarks && marks[place].length > 0 && !marks[place].includes(solution[place]);
}

/**
 * What is left of it: the mistakes that are not yet mended, or the moves from the first that is not
 * yet made. There is nothing once it has been used, or while it is false.
 */
export function whatIsLeft(advice: Advice, work: Work, puzzle: Puzzle, solution: number[]): (Advice & { first: number }) | undefined {
  const mistakes = advice.mistakes.filter(cell => {
    const place = placeOf(puzzle, cell);
    return isWrong(work, place, solution) && (cell.kind === "wrong-entry") === work.cells[place] > 0;
  });
  if (mistakes.length) return { ...advice, mistakes, first: 0 };
  const made = advice.moves.map(move => isMade(move, work, puzzle));
  if (made.at(-1) !== false || !holds(advice, work, puzzle)) return undefined;
  // Back goes to no stage whose picture is out of date.
  const first = made.includes(true) && advice.shown >= NUDGES ? NUDGES + made.lastIndexOf(true) + 1 : 0;
  return { ...advice, first, shown: Math.max(advice.shown, first) };
}

/** The work with all its candidates, as it stands just before the move that is shown. */
export function before({ moves, shown }: Advice, work: Work, puzzle: Puzzle): Work {
  const preview = copyOf(work);
  fillInMarks(preview, puzzle);
  for (const move of moves.slice(0, shown - NUDGES)) takeStep(preview, puzzle, move);
  return preview;
}

/** Makes the move that is shown, and so any that Next has passed over. */
export function apply(advice: Advice, work: Work, puzzle: Puzzle): void {
  const move = advice.moves[advice.shown - NUDGES];
  // A removal shows only among all the candidates.
  if (work.hasAllMarks || move.eliminations.length) Object.assign(work, before(advice, work, puzzle));
  takeStep(work, puzzle, move);
}
