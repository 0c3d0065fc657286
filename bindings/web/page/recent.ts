// The list of the games on this device.
import { timeOf } from "./clock.js";
import { byId, make } from "./dom.js";
import { type Game, isSolved } from "./game.js";
import { rulesInWords } from "./panel.js";
import { game, grade, show } from "./session.js";
import { loadGame, recentGames, removeGame } from "./store.js";
import { describe } from "./sudograde.js";
import { task } from "./tasks.js";

const dialog = byId<HTMLDialogElement>("games-dialog");

function item(own: Game): HTMLElement {
  const puzzle = describe(own.givens);
  const kind = [`${puzzle.size}×${puzzle.size}`, rulesInWords(puzzle), own.isPlaying ? own.report?.band : "draft"].filter(Boolean).join(" ");
  const progress = isSolved(own, puzzle) ? "solved" : `${own.cells.filter(Boolean).length} of ${own.cells.length} filled`;
  const date = new Date(own.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const resume = (): Promise<void> => task("Opening", async () => {
    dialog.close();
    show(loadGame(own.id) ?? own, {});
    if (game.isPlaying && !game.report) await grade();
  });
  const remove = (): void => {
    if (own.done.length && !isSolved(own, puzzle) && !confirm("Remove this game, which is not finished?")) return;
    removeGame(own.id);
    showGames();
  };
  return make("li", {},
    make("button", { onclick: resume }, make("b", {}, `${kind}, ${progress}`), ` ${own.isPlaying ? `${timeOf(own.seconds)} played, ` : ""}${date}`),
    make("button", { onclick: remove, disabled: own.id === game.id, ariaLabel: `Remove ${kind}, ${progress}` }, "Remove"),
  );
}

export function showGames(): void {
  const games = recentGames();
  byId("game-list").replaceChildren(...(games.length ? games.map(item) : [make("li", {}, "There are none yet.")]));
  if (!dialog.open) dialog.showModal();
}
