// The timer. It runs while a game is in view and unfinished.
import { byId } from "./dom.js";
import { load, save } from "./store.js";

const HIDDEN = "sudograde hides timer";

/** The seconds that the game has on record, and those since. */
let [recorded, passed] = [0, 0];
let isRunning = false;

export function timeOf(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(part => String(Math.floor(part)));
  return (hours === "0" ? [minutes] : [hours, minutes.padStart(2, "0")]).concat(rest.padStart(2, "0")).join(":");
}

/** The seconds that have passed since they were last taken. */
export function takeSeconds(): number {
  const seconds = passed;
  passed = 0;
  return seconds;
}

export function isTimerHidden(): boolean {
  return load<boolean>(HIDDEN) ?? false;
}

export function drawClock(seconds = recorded, runs = isRunning): void {
  [recorded, isRunning] = [seconds, runs];
  byId("clock").textContent = isTimerHidden() ? "" : timeOf(recorded + passed);
  byId("timer").textContent = isTimerHidden() ? "Show timer" : "Hide timer";
}

export function startClock(): void {
  byId("timer").onclick = () => {
    save(HIDDEN, !isTimerHidden());
    drawClock();
  };
  setInterval(() => {
    if (isRunning && !document.hidden) passed += 1;
    drawClock();
  }, 1000);
}
