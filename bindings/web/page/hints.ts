// Asking the engine what to do next, and going through its answer.
import { adviceOf, isWrong, NUDGES } from "./advice.js";
import { byId } from "./dom.js";
import { call } from "./engine.js";
import { adviceIn, applyHint, play, solutionOf } from "./game.js";
import { game, isLocked, move, puzzle, update, view } from "./session.js";
import { isDoing, say, task } from "./tasks.js";
import { copyOf } from "./work.js";

const LOOKING = "Looking for a hint";

/** Gives a hint, or more of the one that is there. A new mistake comes first. */
export async function tellMore(): Promise<void> {
  if (isLocked() || isDoing(LOOKING)) return;
  const solution = solutionOf(game, puzzle) ?? [];
  const hasMistake = game.cells.some((_, place) => isWrong(game, place, solution));
  if (adviceIn(game, puzzle)?.stages.length && !hasMistake) turnHint(1);
  else await askForHint();
}

export function turnHint(stages: number): void {
  update((own, grid) => {
    const left = adviceIn(own, grid);
    if (own.advice && left) own.advice.shown = Math.min(Math.max(left.shown + stages, left.first), left.stages.length - 1);
  });
  bringIntoView();
}

export function makeStep(): void {
  move(applyHint);
  bringIntoView();
}

/** With a pattern, it is told whole at once. */
export function askForHint(pattern?: string): Promise<void> {
  return task(LOOKING, async () => {
    const [id, start] = [game.id, copyOf(game)];
    const hint = await call("advise", game.givens, start, pattern);
    if (game.id !== id) return;
    if (!hint.steps.length && !hint.mistakes.length) return say(hint.text);
    view.showsSolution = false;
    update((own, grid) => (own.advice = adviceOf(hint, start, grid, pattern ? NUDGES : 0)));
    bringIntoView();
  });
}

/** Plays on to where the game's pattern is, as one move, and shows it. */
export function goToPattern(): Promise<void> {
  return task("Looking for the pattern", async () => {
    const [position, hint] = await call("seek", game.givens, game.pattern ?? "");
    view.showsSolution = false;
    update((own, grid) => {
      play(own, work => Object.assign(work, position));
      [own.advice, own.isPaused] = [adviceOf(hint, position, grid, NUDGES), false];
    });
    bringIntoView();
  });
}

/** The board and the words, which fit a screen together. */
function bringIntoView(): void {
  for (const id of ["advice", "frame"]) byId(id).scrollIntoView({ block: "nearest" });
  byId("advice").scrollTop = 0;
}
