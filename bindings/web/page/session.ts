// The game that this tab shows. Every change goes through `update`, which stores it and draws it.
import { addressOf, linkTo, setAddress } from "./address.js";
import { drawBoard } from "./board.js";
import { call } from "./engine.js";
import { type Game, isSolved, newDraft, type View } from "./game.js";
import { drawPanel } from "./panel.js";
import { askToKeep, forgetIdleGames, loadGame, removeGame, saveGame } from "./store.js";
import { describe, type Grid, type Puzzle } from "./sudograde.js";
import { goOn, isDoing, say } from "./tasks.js";
import { drawVerdict } from "./verdict.js";

const GRADING = "Grading";
const REPAIRS_OFFERED = 3;

export let game: Game;
/** Its givens, with their houses and symbols. */
export let puzzle: Puzzle;
export let view: View;
/** Whether the browser has agreed to keep the games, once it has been asked. */
export let keeping: Promise<boolean> | undefined;

/** What else to draw, for the parts of the page that rest on this one. */
export const afterDrawing: (() => unknown)[] = [];

export function draw(): void {
  puzzle = describe(game.givens);
  drawBoard(game, puzzle, view);
  drawPanel(game, puzzle, view);
  drawVerdict(game, puzzle);
  for (const drawPart of afterDrawing) drawPart();
}

/** Takes on what another tab has done to the same game. */
export function refresh(): void {
  const stored = loadGame(game.id);
  if (stored && stored.savedAt > game.savedAt) game = { ...stored, cursor: game.cursor, writesMarks: game.writesMarks };
}

function store(): void {
  const isUntouched = !game.cells.some(Boolean) && !game.undone.length && game.cells.length === 81 && !game.givens.rules && !game.caging;
  if (!isUntouched || game.savedAt) saveGame(game);
}

export function update(change: (game: Game, puzzle: Puzzle) => unknown = () => {}): void {
  refresh();
  change(game, puzzle);
  store();
  setAddress(addressOf(game, view.step), "replaceState");
  draw();
}

/** A game that is paused or finished takes no move. */
export function isLocked(): boolean {
  return Boolean(game.isPaused) || isSolved(game, puzzle);
}

/** A move also waits while the givens are being graded, or the solution covers the grid. */
export function move(change: (game: Game, puzzle: Puzzle) => void): void {
  if (isLocked() || view.showsSolution || (isDoing(GRADING) && !game.isPlaying)) return;
  say("");
  // There is now something to lose. Some browsers ask the player, so it is not asked sooner.
  keeping ??= askToKeep();
  update(change);
}

/** Shows a game. With a `state`, it gets a new place in the history, so that Back returns. */
export function show(next: Game, state?: object, address = addressOf(next)): void {
  if (game?.savedAt) {
    refresh();
    store();
  }
  say("");
  [game, view] = [next, { showsSolution: false }];
  setAddress(address, state ? "pushState" : "replaceState", state);
  if (next.savedAt || address === addressOf(next)) store();
  if (state) scrollTo(0, 0);
  draw();
}

/** Shows the game that this device has of a puzzle, or else starts one. */
export async function open(givens: Grid, state?: object): Promise<void> {
  show(loadGame(describe(givens).text) ?? newDraft(givens), state, linkTo(givens));
  if (!game.report) await grade();
}

/** A draft that proves proper gives way to its puzzle's game. */
export async function grade(): Promise<void> {
  goOn(GRADING);
  const [draft, { text }] = [game, puzzle];
  const report = await call("grade", draft.givens);
  if (game.id !== draft.id || puzzle.text !== text) return;
  if (report.status === "unique" && !draft.isPlaying) {
    game = loadGame(text) ?? { ...newDraft(draft.givens), id: text, isPlaying: true };
    removeGame(draft.id);
  }
  update(own => (own.report = report));
  forgetIdleGames(own => isSolved(own, describe(own.givens)));
  if (report.status !== "unique" && report.status !== "unknown") await offerRepairs();
}

async function offerRepairs(): Promise<void> {
  goOn("Looking for a repair");
  const [id, { text }] = [game.id, puzzle];
  const repairs = await call("repair", game.givens, { count: REPAIRS_OFFERED });
  if (game.id !== id || puzzle.text !== text) return;
  update(own => (own.repairs = repairs));
}
