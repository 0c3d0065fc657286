// Runs the calls that can take long.
import init, { describe, generate, type Grid, type Hint, hint, type Puzzle, read, repair, type Report, type Request, steps, walkthrough } from "./sudograde.js";
import { fillInMarks, takeStep, type Work } from "./work.js";

/** Up to this score a step is simple, and no pattern is looked for beside it. */
const SIMPLE = 4;

/** The report without its steps, and with the techniques counted in moves. */
function grade(givens: Grid): Omit<Report, "steps"> {
  const { steps: all, ...report } = steps(givens);
  const moves = (name: string): number => new Set(all?.filter(step => step.technique === name).map(step => step.move)).size;
  return { ...report, techniques: Object.fromEntries(Object.keys(report.techniques ?? {}).map(name => [name, moves(name)])) };
}

function advise(givens: Grid, { cells, marks, hasAllMarks }: Work, pattern?: string): Hint {
  return hint(givens, { pattern, marks: hasAllMarks ? "complete" : "partial", position: { cells, marks }, stages: true });
}

/** The first position of the walkthrough that has a pattern, and the hint that shows it. */
function seek(givens: Grid, pattern: string): [Work, Hint] {
  const [puzzle, all] = [describe(givens), steps(givens).steps ?? []];
  const work: Work = { cells: puzzle.cells, marks: [], hasAllMarks: false };
  const first = all.find(step => step.pattern === pattern);
  fillInMarks(work, puzzle);
  for (const step of all) {
    const found = (first ? step === first : step.score > SIMPLE) && advise(givens, work, pattern);
    if (found && found.steps.length) return [work, found];
    takeStep(work, puzzle, step);
  }
  throw new Error(`the walkthrough has no ${pattern}`);
}

const calls = { advise, generate: (request: Request): Puzzle => generate(request), grade, read, repair, seek, walkthrough };
export type Calls = typeof calls;
/** After a crash, the engine's memory cannot be trusted. */
export type Reply = { value: unknown } | { error: string } | { crash: string };

onmessage = async ({ data: [module, name, args] }: MessageEvent<[WebAssembly.Module, keyof Calls, unknown[]]>): Promise<void> => {
  try {
    await init({ module_or_path: module });
    postMessage({ value: Reflect.apply(calls[name], undefined, args) } satisfies Reply);
  } catch (error) {
    postMessage((error instanceof Error && "code" in error ? { error: error.message } : { crash: String(error) }) satisfies Reply);
  }
};
