// Asking the engine what to do next.
import { call } from "./engine.js";
import { LAST_LEVEL, play } from "./game.js";
import { canTellMore } from "./panel.js";
import { game, update, view } from "./session.js";
import { task } from "./tasks.js";

export function askForHint(pattern?: string): Promise<void> {
  return task("Looking for a hint", async () => {
    const position = (): string => JSON.stringify([game.id, game.cells, game.marks]);
    const next = canTellMore(game) ? (game.hint?.level ?? 0) + 1 : 1;
    const [asked, level] = [position(), pattern ? LAST_LEVEL : next];
    const hint = await call("advise", game.givens, game, { level, pattern });
    view.showsSolution = false;
    update(own => position() === asked && (own.hint = { ...hint, level }));
  });
}

/** Plays on to where the game's pattern is, as one move, and shows it. */
export function goToPattern(): Promise<void> {
  return task("Looking for the pattern", async () => {
    const [position, hint] = await call("seek", game.givens, game.pattern ?? "");
    view.showsSolution = false;
    update((own, puzzle) => {
      play(own, puzzle, work => Object.assign(work, position));
      own.hint = { ...hint, level: LAST_LEVEL };
    });
  });
}
