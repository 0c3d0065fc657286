// The walkthrough, in a dialog of its own.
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
  const remember = (frame?: number): void => update(() => (view.step = frame));
  steps = viewer(solve, remember);
  steps.show(step);
  remember(step);
  walk.onclose = () => walk.open || view.step === undefined || remember();
}
