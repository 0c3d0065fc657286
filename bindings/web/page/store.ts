// What is kept on the device. Each game has a key of its own, so that tabs write over nothing of
// each other's. A browser may refuse its storage, and games then last as long as the tab.
import { type Game, type Move, newDraft } from "./game.js";
import { describe } from "./sudograde.js";

const GAME = "sudograde game ";
/** Time has a key of its own, so that a tick never writes over another tab's move. */
export const TIME = "sudograde time ";
/** Of the games that have no move to lose. */
const MOST_IDLE = 30;

const unsaved = new Map<string, string>();

/** Whether the last attempt to store something failed. */
export let isRefused = false;

export function save(key: string, value: unknown, storage = (): Storage => localStorage): void {
  const text = JSON.stringify(value);
  try {
    storage().setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  isRefused = [...unsaved.keys()].some(own => own.startsWith(GAME));
}

export function load<Value>(key: string, storage = (): Storage => localStorage): Value | undefined {
  return attempt(() => JSON.parse(unsaved.get(key) ?? storage().getItem(key) ?? "null") as Value) ?? undefined;
}

export function remove(key: string, storage = (): Storage => localStorage): void {
  unsaved.delete(key);
  attempt(() => storage().removeItem(key));
}

/** Asks the browser not to clear the storage unasked, and gives its answer. */
export async function askToKeep(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** The seconds that a game has been played, as counted up to a moment. */
interface Time {
  seconds: number;
  until: number;
}

export function loadTime({ id, seconds }: Game): Time {
  return load<Time>(TIME + id) ?? { seconds, until: 0 };
}

export function saveTime({ id }: Game, time: Time): void {
  save(TIME + id, time);
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function saveGame(game: Game): void {
  game.savedAt = Math.max(Date.now(), game.savedAt + 1);
  save(GAME + game.id, game);
}

export function loadGame(id: string): Game | undefined {
  const game = load<Game>(GAME + id);
  return attempt(() => (describe(game?.givens ?? "").cells.length === game?.marks.length ? game : undefined));
}

export function removeGame(id: string): void {
  remove(GAME + id);
  remove(TIME + id);
}

/** The latest first. */
export function recentGames(): Game[] {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  const ids = [...keys].filter(key => key.startsWith(GAME)).map(key => key.slice(GAME.length));
  return ids.flatMap(id => loadGame(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

/** Makes room. A game that is under way stays until its player removes it. */
export function forgetIdleGames(isFinished: (game: Game) => boolean): void {
  const idle = recentGames().filter(game => isFinished(game) || !(game.done.length || game.undone.length));
  for (const { id } of idle.slice(MOST_IDLE)) removeGame(id);
}

/** A game is kept under its puzzle's text, which an earlier page may have written otherwise. */
export function renameGames(): void {
  for (const game of recentGames().filter(own => own.isPlaying)) {
    const id = describe(game.givens).text;
    if (id === game.id || loadGame(id)) continue;
    save(GAME + id, { ...game, id });
    if (!isRefused) removeGame(game.id);
  }
}

/** A game as the first page stored it, for one tab, under `game` and its address. */
type TabGame = Pick<Game, "givens" | "isPlaying" | "cells" | "marks" | "cursor" | "writesMarks"> & { changes: Move["changes"] };

export function adoptTabGames(): void {
  for (const key of attempt(() => Object.keys(sessionStorage))?.filter(own => own.startsWith("game ")) ?? []) {
    attempt(() => {
      const { givens, isPlaying, cells, marks, cursor, writesMarks, changes } = JSON.parse(sessionStorage[key]) as TabGame;
      const draft = newDraft(givens);
      const id = isPlaying ? describe(givens).text : `draft-${key.slice("game #".length)}`;
      if ((loadGame(id)?.done.length ?? -1) >= changes.length) return;
      const done = changes.map(change => ({ changes: [change], hasAllMarks: draft.hasAllMarks }));
      saveGame({ ...draft, id, isPlaying, cells, marks, cursor, writesMarks, done });
      if (!isRefused) sessionStorage.removeItem(key);
    });
  }
}
