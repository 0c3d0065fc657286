// The timer. It runs while a game is in view, unpaused and unfinished.
import { byId } from "./dom.js";
import type { Game } from "./game.js";
import { load, loadTime, save, saveTime } from "./store.js";

const HIDDEN = "sudograde hides timer";
/** In milliseconds. A longer gap between two ticks means that the device was asleep. */
const [TICK, LONGEST_GAP] = [500, 2000];

let running: Game | undefined;
let lastTick = Date.now();

export function timeOf(game: Game): string {
  const { seconds } = loadTime(game);
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(part => String(Math.floor(part)));
  return (hours === "0" ? [minutes] : [hours, minutes.padStart(2, "0")]).concat(rest.padStart(2, "0")).join(":");
}

export function isTimerHidden(): boolean {
  return load<boolean>(HIDDEN) ?? false;
}

export function drawClock(game: Game, runs: boolean): void {
  running = runs ? game : undefined;
  byId("clock").textContent = isTimerHidden() ? "" : timeOf(game);
  byId("timer").textContent = isTimerHidden() ? "Show timer" : "Hide timer";
}

export function toggleTimer(): void {
  save(HIDDEN, !isTimerHidden());
}

/** Each tick adds only the time that no window has yet counted. */
export function startClock(): void {
  setInterval(() => {
    const [since, now] = [lastTick, (lastTick = Date.now())];
    if (!running || document.hidden) return;
    const { seconds, until } = loadTime(running);
    const passed = Math.min(Math.max(now - Math.max(since, until), 0), LONGEST_GAP);
    saveTime(running, { seconds: seconds + passed / 1000, until: now });
    drawClock(running, true);
  }, TICK);
}
