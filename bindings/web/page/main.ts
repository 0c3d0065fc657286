// Starts the page, and says what each button does.
import { type Address, linkTo, readAddress } from "./address.js";
import { focusCursor, toggleZoom } from "./board.js";
import { drawCaging, LARGEST_WITH_CAGES, listenForCages, setCage, toggleCaging } from "./cages.js";
import { startClock } from "./clock.js";
import { byId, svgAddress } from "./dom.js";
import { call, loadEngine } from "./engine.js";
import { applyHint, enter, newDraft, play, redo, undo } from "./game.js";
import { askForHint, goToPattern } from "./hints.js";
import { pressKey } from "./keys.js";
import { chooseRecord, drawRecords, paste } from "./pasting.js";
import { showGames } from "./recent.js";
import { fillRequestForm, readRequestForm } from "./request.js";
import { afterDrawing, draw, game, grade, move, open, refresh, show, update, view } from "./session.js";
import { adoptTabGames, loadGame, recentGames, renameGames } from "./store.js";
import { describe, picture } from "./sudograde.js";
import { say, stop, task } from "./tasks.js";
import { showWalkthrough, walk } from "./walk.js";
import { fillInMarks } from "./work.js";

/** Shows what the address names, or with none the latest game. */
function follow(): Promise<void> {
  return task("Opening", async () => {
    walk.close();
    const { puzzle, draft, step } = addressOrBlank();
    if (puzzle) await open(puzzle);
    else show((draft ? loadGame(draft) : recentGames()[0]) ?? newDraft());
    if (game.isPlaying && !game.report) await grade();
    if (game.isPlaying && step !== undefined) await showWalkthrough(step);
  });
}

/** A bad link stays in the address, over an empty grid. */
function addressOrBlank(): Address {
  try {
    return readAddress(location.hash);
  } catch (error) {
    show(newDraft(), undefined, location.hash);
    throw error;
  }
}

async function copyLink(note: HTMLElement): Promise<void> {
  const link = new URL(linkTo(game.givens, view.step), location.href).href;
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  note.textContent = isCopied ? "The link is copied." : `Copy this link: ${link}`;
}

const actions: Record<string, () => unknown> = {
  erase: () => move((own, puzzle) => enter(own, puzzle, 0)),
  undo: () => move(undo),
  redo: () => move(redo),
  marks: () => update(own => (own.writesMarks = !own.writesMarks)),
  fill: () => move((own, puzzle) => play(own, puzzle, work => fillInMarks(work, puzzle))),
  hint: () => askForHint(),
  alternative: () => askForHint(game.hint?.alternative ?? undefined),
  apply: () => [move(applyHint), byId("hint").focus()],
  pattern: goToPattern,
  zoom: toggleZoom,
  cages: () => [toggleCaging(), focusCursor(game)],
  uncage: () => setCage(),
  grade: () => task("Grading", grade).then(() => game.isPlaying && focusCursor(game)),
  edit: () => task("Opening", () => show(newDraft(game.givens), {})).then(() => focusCursor(game)),
  solution: () => update(() => (view.showsSolution = !view.showsSolution)),
  steps: () => task("Explaining", () => showWalkthrough(0)),
  new: () => byId<HTMLDialogElement>("new-dialog").showModal(),
  paste: () => [byId<HTMLFormElement>("pasting").reset(), byId<HTMLDialogElement>("paste-dialog").showModal()],
  games: showGames,
  print: () => print(),
  "print-step": () => print(),
  link: () => copyLink(byId("message")),
  "link-step": () => copyLink(byId("walk-message")),
  cancel: stop,
};

function submitRequest(choice: string): Promise<void> {
  return task("Making a puzzle", async () => {
    const request = readRequestForm();
    if (choice === "empty") return showEmpty(request.size, request.rules?.split("+") ?? []);
    await open(await call("generate", request), {});
    update(own => (own.pattern = request.pattern));
  });
}

/** A killer's cages are yet to be drawn. */
function showEmpty(size: number, rules: string[]): void {
  if (rules.includes("killer") && size > LARGEST_WITH_CAGES) throw new Error(`a grid with cages has at most ${LARGEST_WITH_CAGES} rows`);
  const stated = rules.filter(rule => rule !== "killer").join("+") || undefined;
  show(newDraft(describe({ cells: Array(size ** 2).fill(0), rules: stated })), {});
  if (!rules.includes("killer")) return;
  toggleCaging();
  // The dialog gives the focus back to its button as it closes.
  setTimeout(() => focusCursor(game));
}

/** The picture that is printed. */
function drawSheet(): void {
  const [sheet, address] = [byId<HTMLImageElement>("sheet"), svgAddress(picture(game.givens))];
  if (sheet.src !== address) sheet.src = address;
}

function listen(): void {
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  afterDrawing.push(drawRecords, drawSheet, drawCaging);
  listenForCages();
  addEventListener("keydown", pressKey);
  byId("board").addEventListener("focusin", ({ target }) => {
    game.cursor = Number((target as HTMLElement).dataset.place);
    draw();
  });
  byId("pad").onclick = ({ target }) => {
    if (target instanceof HTMLButtonElement) move((own, puzzle) => enter(own, puzzle, Number(target.value)));
  };
  byId("record").onchange = chooseRecord;
  const choiceOf = ({ submitter }: SubmitEvent): string => (submitter as HTMLButtonElement).value;
  byId("request").onsubmit = event => void (choiceOf(event) && submitRequest(choiceOf(event)));
  byId("pasting").onsubmit = event => void (choiceOf(event) && paste(byId<HTMLTextAreaElement>("text").value));
  document.addEventListener("paste", ({ clipboardData, target }) => {
    if (!document.querySelector("dialog[open]") && !(target instanceof HTMLInputElement)) paste(clipboardData?.getData("text") ?? "");
  });
  addEventListener("popstate", follow);
  addEventListener("storage", () => [refresh(), draw()]);
  // A hidden tab may be closed with no further word, and its time would be lost.
  document.addEventListener("visibilitychange", () => game.savedAt && update());
}

try {
  await loadEngine();
  renameGames();
  adoptTabGames();
  fillRequestForm();
  startClock();
  listen();
  await follow();
} catch (error) {
  byId("busy").hidden = true;
  say(`The grader could not start, so reload the page: ${error}`);
}
