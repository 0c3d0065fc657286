// Starts the page, and says what each button does.
import { type Address, addressOf, linkTo, readAddress } from "./address.js";
import { focusCursor, toggleZoom } from "./board.js";
import { chosenCage, confirmCage, eraseInCaging, finishCage, listenForCages, toggleCaging, typeSum } from "./cages.js";
import { startClock, toggleTimer } from "./clock.js";
import { byId, svgAddress } from "./dom.js";
import { call, loadEngine } from "./engine.js";
import { enter, isSolved, newDraft, play, redo, restart, undo } from "./game.js";
import { askForHint, goToPattern, makeStep, tellMore, turnHint } from "./hints.js";
import { pressKey } from "./keys.js";
import { LARGEST_WITH_CAGES } from "./panel.js";
import { chooseRecord, drawRecords, paste, tellOfRecord } from "./pasting.js";
import { showGames } from "./recent.js";
import { fillRequestForm, readRequestForm, TIME_LIMIT } from "./request.js";
import { afterDrawing, draw, game, grade, move, open, puzzle, refresh, show, update, view } from "./session.js";
import { adoptTabGames, loadGame, recentGames, renameGames, saveTime, TIME } from "./store.js";
import { describe, picture, type Request } from "./sudograde.js";
import { say, stop, task } from "./tasks.js";
import { rulesInShort } from "./verdict.js";
import { leaveWalkthrough, showWalkthrough } from "./walk.js";
import { fillInMarks } from "./work.js";

const COPIED = "The link is copied.";
const COPIED_MILLISECONDS = 4000;

/** Shows what the address names, or with none the latest game. */
async function follow(): Promise<void> {
  const wasWalking = view?.step !== undefined;
  leaveWalkthrough();
  if (wasWalking && location.hash === addressOf(game)) return;
  await task("Opening", async () => {
    const address = addressOrBlank();
    if (address.puzzle) await open(address.puzzle);
    else show((address.draft ? loadGame(address.draft) : recentGames()[0]) ?? newDraft());
    if (game.isPlaying && !game.report) await grade();
    tellOfRecord();
    if (game.isPlaying && address.step !== undefined) await showWalkthrough(address.step);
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
  note.textContent = isCopied ? COPIED : `Copy this link: ${link}`;
  setTimeout(() => note.textContent === COPIED && note.replaceChildren(), COPIED_MILLISECONDS);
}

function toggleSolution(): void {
  if (view.showsSolution || isSolved(game, puzzle) || confirm("Show the whole solution?")) update(() => (view.showsSolution = !view.showsSolution));
}

function startAgain(): void {
  if (!confirm("Clear your entries, your pencilmarks and the time?")) return;
  view.showsSolution = false;
  saveTime(game, { seconds: 0, until: Date.now() });
  update(restart);
}

const actions: Record<string, () => unknown> = {
  erase: () => (game.caging ? eraseInCaging() : move((own, grid) => enter(own, grid, 0))),
  undo: () => move(undo),
  redo: () => move(redo),
  marks: () => update(own => (own.writesMarks = !own.writesMarks)),
  fill: () => move((own, grid) => play(own, work => fillInMarks(work, grid))),
  hint: tellMore,
  back: () => turnHint(-1),
  apply: makeStep,
  dismiss: () => update(own => (own.advice = undefined)),
  alternative: () => askForHint(game.advice?.alternative ?? undefined),
  pattern: goToPattern,
  pause: () => update(own => (own.isPaused = !own.isPaused)),
  timer: () => [toggleTimer(), draw()],
  restart: startAgain,
  another: () => makePuzzle({ size: puzzle.size, rules: rulesInShort(puzzle), band: game.report?.band ?? undefined, time_limit: TIME_LIMIT }),
  zoom: toggleZoom,
  cages: () => [toggleCaging(), focusCursor(game)],
  "set-cage": confirmCage,
  grade: () => [finishCage(), task("Grading", grade).then(showOutcome)],
  edit: () => task("Opening", () => show(newDraft(game.givens), {})).then(() => focusCursor(game)),
  solution: toggleSolution,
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

/** The grade is at the top of the page, and the repairs are under the board. */
function showOutcome(): void {
  if (game.isPlaying) focusCursor(game);
  byId(game.isPlaying ? "headline" : game.repairs ? "repairs" : "verdict").scrollIntoView({ block: "nearest" });
}

function makePuzzle(request: Request): Promise<void> {
  return task("Making a puzzle", async () => {
    await open(await call("generate", request), {});
    update(own => (own.pattern = request.pattern));
  });
}

function submitRequest(choice: string): Promise<void> {
  const request = readRequestForm();
  return choice === "empty" ? task("Opening", () => showEmpty(request.size, request.rules?.split("+") ?? [])) : makePuzzle(request);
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

/** What has been typed, or else the sum that the chosen cage has. */
function drawSum(): void {
  byId("sum").textContent = game.caging?.sum || String(chosenCage(game.caging, puzzle)?.total ?? "");
  byId("sum").classList.toggle("old", !game.caging?.sum);
}

function listen(): void {
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  afterDrawing.push(drawRecords, drawSheet, drawSum);
  listenForCages();
  addEventListener("keydown", pressKey);
  byId("board").addEventListener("focusin", ({ target }) => {
    game.cursor = Number((target as HTMLElement).dataset.place);
    draw();
  });
  byId("pad").onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    if (game.caging) typeSum(target.value);
    else move((own, grid) => enter(own, grid, Number(target.value)));
  };
  byId("repairs").onclick = ({ target }) => {
    const mended = target instanceof HTMLButtonElement && game.repairs?.[Number(target.value)].puzzle;
    if (mended) void task("Grading", () => open(describe(mended), {}));
  };
  byId("record").onchange = chooseRecord;
  const choiceOf = ({ submitter }: SubmitEvent): string => (submitter as HTMLButtonElement).value;
  byId("request").onsubmit = event => void (choiceOf(event) && submitRequest(choiceOf(event)));
  byId("pasting").onsubmit = event => void (choiceOf(event) && paste(byId<HTMLTextAreaElement>("text").value));
  document.addEventListener("paste", ({ clipboardData, target }) => {
    if (!document.querySelector("dialog[open]") && !(target instanceof HTMLInputElement)) paste(clipboardData?.getData("text") ?? "");
  });
  addEventListener("popstate", follow);
  addEventListener("storage", ({ key }) => key?.startsWith(TIME) || [refresh(), draw()]);
  // The cursor is stored only with a move, or now.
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
