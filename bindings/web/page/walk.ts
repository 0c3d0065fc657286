// The walkthrough, in a dialog of its own. It has a place in the history, so that Back closes it.
import { addressOf, setAddress } from "./address.js";
import { byId } from "./dom.js";
import { call } from "./engine.js";
import { game, update, view } from "./session.js";

export const walk = byId<HTMLDialogElement>("walk");
export let steps: Viewer | undefined;

export async function showWalkthrough(step: number): Promise<void> {
  const page = new DOMParser().parseFromString(await call("walkthrough", game.givens), "text/html");
  const solve = page.querySelector(".solve");
  if (!solve) throw new Error("the grid is already full, so there are no steps");
  walk.querySelector(".solve")?.remove();
  walk.append(solve);
  walk.showModal();
  if (!history.state?.isWalking) {
    setAddress(addressOf(game), "replaceState");
    setAddress(addressOf(game, step), "pushState", { ...history.state, isWalking: true });
  }
  const remember = (frame: number): void => {
    byId("walk-message").textContent = "";
    update(() => (view.step = frame));
  };
  steps = viewer(solve, remember);
  steps.show(step);
  remember(step);
  walk.onclose = () => {
    if (!walk.open && view.step !== undefined) history.back();
  };
}

/** Closes it once the address has moved on. */
export function leaveWalkthrough(): void {
  if (walk.open) walk.close();
  if (view) view.step = undefined;
}
