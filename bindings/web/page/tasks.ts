// Work that waits for the engine, and the page's one message.
import { byId, sentence } from "./dom.js";
import { cancel, Cancelled } from "./engine.js";

let running: { doing: string } | undefined;

export function say(message: string): void {
  byId("message").textContent = message;
}

export function isDoing(doing: string): boolean {
  return running?.doing === doing;
}

/** Stops the task that is running, if there is one, and says so. */
export function stop(): void {
  say(running ? `Stopped ${running.doing.toLowerCase()}.` : "");
  cancel();
}

/** Runs work in place of any other. Meanwhile the page says what it is doing. */
export async function task(doing: string, work: () => Promise<void> | void): Promise<void> {
  stop();
  const own = (running = { doing });
  byId("doing").textContent = `${doing}…`;
  byId("busy").hidden = byId("cancel").hidden = false;
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Cancelled)) say(sentence(error instanceof Error ? error.message : String(error)));
  } finally {
    if (running === own) [running, byId("busy").hidden] = [undefined, true];
  }
}

/** Says what the running task has come to. */
export function goOn(doing: string): void {
  if (running) running.doing = doing;
  byId("doing").textContent = `${doing}…`;
}
