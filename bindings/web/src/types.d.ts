/** A grid as data. Its cells are in reading order, and digits count from 1, with 0 for a blank. */
export interface Grid {
  cells: number[];
  /** The digits that each cell allows, if the puzzle has pencilmarks. A given overrides them. */
  marks?: number[][] | null;
  /** As the command line's `--rules` takes them. */
  rules?: string | null;
  /** How each digit is written. */
  symbols?: string[];
}

/** Cells in reading order or in rows, in arrays or typed arrays. A blank is 0 or null. */
export type Cells = ArrayLike<number | null> | ArrayLike<ArrayLike<number | null>>;

/** One puzzle: a text in any form that the command line reads, its cells, or a grid. */
export type Source = string | Cells | (Omit<Grid, "cells"> & { cells: Cells });

/** What every function throws. */
export interface SudogradeError extends Error {
  code:
    | "invalid" | "unknown-option" | "unsolvable" | "multiple" | "impossible"
    | "no-step" | "unfinished" | "out-of-budget" | "out-of-time";
}

export interface Check {
  verdict: "solved" | "unfinished" | "wrong" | "unreadable";
  mistakes: (Cell & { kind: "wrong-entry" | "lost-candidate" | "changed-given"; text: string; cage?: Sum })[];
  error: string | null;
  /** From 0 to 1, and 1 only if it is solved. */
  accuracy: number | null;
}

export interface Puzzle extends Required<Grid> {
  size: number;
  /** One line that reads back as this puzzle. */
  text: string;
  /** The cells of each house, by their places in `cells`. */
  houses: { kind: HouseKind; number: number; cells: number[] }[];
  /** A killer's cages, in the order of their first cells. */
  cages: { cells: number[]; total: number }[];
  /** Pairs of cells whose digits must not differ by `gap`, though no house says so. */
  ties: { cells: [number, number]; gap: 0 | 1 }[];
  /** The cells whose digits clash. */
  clashes: number[];
  /** What is plainly wrong, in words: a clash, or sums that no digits can make. */
  fault: string | null;
}

export interface Reading {
  /** Each has the `text` of a puzzle, or else an `error`. */
  records: { line: number; label: string; text: string | null; error: string | null }[];
  skipped_lines: number[];
}

export type HouseKind = "row" | "column" | "box" | "region" | "diagonal" | "window" | "disjoint-group";
export type Band = "beginner" | "easy" | "medium" | "hard" | "expert" | "fiendish" | "extreme";
export interface Cell { row: number; col: number }
export interface Candidate extends Cell { digit: number }
export interface House { kind: HouseKind; number: number }
export type Constraint = Cell | { house: House; digit: number };
/** Cells, and what they add up to. */
export interface Sum { cells: Cell[]; total: number }
/** Where a `cage` forces a fill or has no filling, the constraint is one of its cells. */
export interface Proof {
  assumption: Candidate;
  links: ({ fill: Candidate; last_of: Constraint; cage?: Sum } | { proof: Proof })[];
  contradiction: Constraint;
  cage?: Sum;
}

/** A step, with the keys of the command line's JSON. */
export interface Step {
  technique: string;
  score: number;
  text: string;
  placements: Candidate[];
  eliminations: Candidate[];
  chain: Candidate[];
  cells: Cell[];
  digits: number[];
  houses: House[];
  cover: House[];
  proof: Proof | null;
  pattern: string | null;
  move: number;
  strong_links: { of: Constraint; from: Candidate[]; to: Candidate[] }[];
  fins: Candidate[];
  /** The parts of a pattern that is found only on request. */
  sets?: Candidate[][];
  /** For a cage, innies or outies. */
  sum?: Sum;
  /** For a killer's named pattern. The last would have no filling. */
  cages?: Sum[];
  sets_grade?: boolean;
}

/** The command line's fields, and two more. What was not asked for, or does not apply, is null. */
export interface Report {
  /** One line that reads back as this puzzle. */
  puzzle: string;
  /** Its bare cells. */
  givens: string;
  status: "unique" | "multiple" | "unsolvable" | "invalid" | "unknown";
  grade: number | null;
  exact: boolean | null;
  /** The lowest grade that no proof rules out. */
  at_least: number | null;
  band: Band | null;
  technique: string | null;
  solution: string | null;
  error: string | null;
  clues: number;
  nesting: number | null;
  effort: number | null;
  canonical: string | null;
  pencilmarks: string | null;
  techniques: Record<string, number> | null;
  rules: string | null;
  minimal: boolean | null;
  link: string | null;
  steps: Step[] | null;
  /** What the grade means for a person. */
  meaning: string | null;
  /** The cells that show why the puzzle is improper, by their places in reading order. */
  faults: number[];
}

/** A proper puzzle that was made from another. */
export interface Repair extends Report {
  /** As the command line writes them, such as `r4c6=2`. There are none if it was right as it stood. */
  edits: string | null;
  /** Whether fewer edits are ruled out. */
  fewest: boolean;
  /** Each edit in words, with the cells that it concerns. */
  changes: { text: string; cells: number[] }[];
}

/** A player's digit and pencilmarks in each cell. */
export interface Work {
  cells: number[];
  marks?: number[][];
}

export interface Hint {
  mistakes: (Cell & { kind: "wrong-entry" | "lost-candidate"; text: string; cage?: Sum })[];
  /** Below level 3, a step has only some of its keys. */
  steps: (Pick<Step, "text" | "houses"> & Partial<Step>)[];
  /** Beside a hard step, a pattern that is there too. */
  alternative: string | null;
  /** All of it in words. */
  text: string;
  /** A picture of the mistakes or the step, if the option `svg` asked for it. */
  svg: string | null;
  /**
   * If the option `stages` asked for them, pictures of a whole hint at levels 1 and 2, and then of each move. Each has its words
   * as its `title` and `desc`, and its marks in the groups `.tints` and `.signs`, where a cell's side is 60.
   */
  stages?: string[];
}

/** What every function takes. The keys mean what the command line's flags do. */
export interface Options {
  size?: number;
  rules?: string;
  latin?: boolean;
  symbols?: string;
  input_format?: "text" | "table" | "sheet" | "json" | "opensudoku";
  techniques?: string | string[];
  budget?: number;
}

/** What `map` passes after each item. It is ignored. */
type Index = number;

export interface HintOptions extends Options {
  /** 1 says where to look, 2 also the technique, and 3, the default, the whole step. */
  level?: number;
  /** The move that the words and the picture show: 1 by default. */
  step?: number;
  all?: boolean;
  /** Any pattern or technique. */
  pattern?: string;
  /** Partial marks are only notes, and never mistakes. By default they are complete if every empty cell has some. */
  marks?: "complete" | "partial";
  /** The player's entries and pencilmarks, with or without the givens. */
  position?: Work | Cells | string;
  /** Whether to draw the hint. */
  svg?: boolean;
  stages?: boolean;
}

/** A number, or the two ends of a range. Null leaves an end open. As text, it is `"4..8"`. */
export type Span = number | string | [number | null, number | null];

export interface RepairOptions extends Options {
  /** The most to give: 5 by default. */
  count?: number;
  band?: Band;
  grade?: Span;
}

/** The puzzle wanted. It meets every condition that is given. */
export interface Request extends Options {
  /**
   * The same seed gives the same puzzles as the command line's `--seed`. By default it is random.
   * A number above 2^53 has already been rounded, so give so large a seed as a bigint.
   */
  seed?: number | bigint;
  band?: Band;
  grade?: Span;
  effort?: Span;
  clues?: Span;
  technique?: string;
  pattern?: string;
  symmetry?: "none" | "half-turn" | "quarter-turn" | "mirror" | "diagonal";
  minimal?: boolean;
  practice?: boolean;
  /** Make a ramp of each so many puzzles. */
  cycle?: number;
  /** The lines of puzzles that none may be equivalent to. */
  exclude?: string[];
  /** In seconds: 60 by default. */
  time_limit?: number;
  /** It is ignored, since there is one thread. */
  jobs?: number;
}

/** Every puzzle in a text, in any form that the command line reads. */
export function read(text: string, options?: Options | Index): Reading;
/** A puzzle's cells, houses and clashes. It searches for nothing, so it is always quick. */
export function describe(source: Source, options?: Options | Index): Puzzle;
/** The one solution. It throws if there is none, or more than one. */
export function solve(source: Source, options?: Options | Index): Puzzle;
/** The status, the solution and the grade. */
export function grade(source: Source, options?: Options | Index): Report;
/** As `grade`, with the techniques used and every step. */
export function steps(source: Source, options?: Options | Index): Report;
/** The nearest proper puzzles, fewest edits first, and then the likeliest. It throws if it finds none. */
export function repair(source: Source, options?: RepairOptions | Index): Repair[];
/** The page of HTML that steps through the solve. */
export function walkthrough(source: Source, options?: Options | Index): string;
/** The puzzle as an SVG document. */
export function picture(source: Source, options?: Options | Index): string;
/** The player's mistakes if there are any, else the steps that fill a cell most cheaply. */
export function hint(source: Source, level?: number | HintOptions | null, work?: Work | Cells | string): Hint;
/** Marks an answer, with or without the givens. Any solution is right, and a bad answer throws nothing. */
export function check(source: Source, answer: Source, options?: Options & { reply?: boolean }): Check;
/** With a `count`, a list. It throws if too few can exist, or if the time limit runs out. */
export function generate(request: Request & { count: number; ramp?: boolean }): Puzzle[];
export function generate(request?: Request): Puzzle;
