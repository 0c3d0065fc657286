// The list of the games on this device.
import { timeOf } from "./clock.js";
import { byId, counted, make, svgAddress } from "./dom.js";
import { type Game, isSolved } from "./game.js";
import { game, grade, keeping, show } from "./session.js";
import { loadGame, recentGames, removeGame } from "./store.js";
import { describe, picture } from "./sudograde.js";
import { task } from "./tasks.js";
import { rulesInShort } from "./verdict.js";

const KEPT = "This browser has agreed to keep them until you clear its data.";
const NOT_KEPT = "This browser may clear them if it runs short of space, or if you stay away for a week or more.";

const dialog = byId<HTMLDialogElement>("games-dialog");

function item(own: Game): HTMLElement {
  const puzzle = describe(own.givens);
  const kind = [`${puzzle.size}×${puzzle.size}`, rulesInShort(puzzle)?.replaceAll("+", ", "), own.isPlaying ? own.report?.band : "draft"].filter(Boolean).join(" ");
  const [givens, filled] = [own.givens.cells, own.cells].map(cells => cells.filter(Boolean).length);
  const share = own.isPlaying ? `${filled - givens} of ${own.cells.length - givens} filled` : counted(givens, "given");
  const progress = isSolved(own, puzzle) ? "solved" : share;
  const thumbnail = make("img", { src: svgAddress(picture({ ...own.givens, marks: null })), alt: "", loading: "lazy" });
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
    make("button", { onclick: resume }, thumbnail, make("span", {}, make("b", {}, `${kind}, ${progress}`), ` ${own.isPlaying ? `${timeOf(own)} played, ` : ""}${date}`)),
    make("button", { onclick: remove, disabled: own.id === game.id, ariaLabel: `Remove ${kind}, ${progress}` }, "Remove"),
  );
}

export function showGames(): void {
  const games = recentGames();
  byId("game-list").replaceChildren(...(games.length ? games.map(item) : [make("li", {}, "There are none yet.")]));
  if (!dialog.open) dialog.showModal();
  void (keeping ?? navigator.storage?.persisted?.())?.then(isKept => (byId("keeping").textContent = isKept ? KEPT : NOT_KEPT));
}
