// What the page's address says: a puzzle or a draft, and perhaps a step.
import type { Game } from "./game.js";
import { describe, type Grid, type Puzzle } from "./sudograde.js";

export interface Address {
  puzzle?: Puzzle;
  draft?: string;
  step?: number;
}

/** The size comes last because chat programs drop a link's final dots. */
export function linkTo(givens: Grid, step?: number): string {
  const { text, size } = describe(givens);
  return `#puzzle=${encodeURIComponent(text).replaceAll("%3D", "=")}&size=${size}${step === undefined ? "" : `&step=${step}`}`;
}

export function addressOf(game: Game, step?: number): string {
  return game.isPlaying ? linkTo(game.givens, step) : `#edit=${encodeURIComponent(game.id)}`;
}

/** It throws if the puzzle cannot be read. */
export function readAddress(hash: string): Address {
  // In a link's rules, + is not a space.
  const parts = new URLSearchParams(hash.slice(1).replaceAll("+", "%2B"));
  const [text, draft, step] = ["puzzle", "edit", "step"].map(name => parts.get(name));
  const size = Number(parts.get("size")) || undefined;
  return {
    puzzle: text ? describe(size ? text : withItsDots(text), { size }) : undefined,
    draft: draft === null ? undefined : draft || "draft-edit",
    step: step === null ? undefined : Number(step),
  };
}

/** A link with no size may have lost its final dots on the way. */
function withItsDots(text: string): string {
  const size = Math.ceil(Math.sqrt(text.length));
  return /^[\w.]+$/.test(text) && text.includes(".") && size * size - text.length < 2 * size - 1 ? text.padEnd(size * size, ".") : text;
}

export function setAddress(hash: string, how: "pushState" | "replaceState", state: unknown = history.state): void {
  try {
    if (hash !== location.hash) history[how](state, "", hash);
    else if (state !== history.state) history.replaceState(state, "");
  } catch (error) {
    // Safari refuses an address that changes many times a second. The next change mends it.
    console.warn(error);
  }
}
