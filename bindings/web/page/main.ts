// The page: what each key, button and link does.
import { drawBoard, focusCursor } from "./board.js";
import { byId, counted, sentence, svgAddress } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";
import { enter, type Game, newGame, undo } from "./game.js";
import { canTellMore, drawPanel } from "./panel.js";
import { fillRequestForm, readRequestForm } from "./request.js";
import { load, save } from "./store.js";
import init, { describe, type Grid, picture, type Puzzle, type Reading } from "./sudograde.js";

/** The most characters that a paste may have. */
const LONGEST_PASTE = 2_000_000;

const engine = new Engine();
const walk = byId<HTMLDialogElement>("walk");
let game: Game;
let position: Puzzle;
let pasted = load<Reading>("pasted");
let tasks = 0;

function draw(): void {
  position = describe({ ...game.givens, cells: game.cells, marks: null });
  drawBoard(game, position);
  drawPanel(game, position);
  const count = game.record === undefined ? 0 : (pasted?.records.length ?? 0);
  byId("records").hidden = count < 2;
  byId("record-count").textContent = String(count);
  Object.assign(byId("record"), { max: count, value: (game.record ?? 0) + 1 });
  byId<HTMLImageElement>("sheet").src = svgAddress(picture(game.givens));
  save(`game ${location.hash}`, game);
}

function say(message: string): void {
  byId("message").textContent = message;
}

/** Runs work that waits for the engine. Meanwhile the page says what it is doing. */
async function task(doing: string, work: () => Promise<void>): Promise<void> {
  say("");
  byId("doing").textContent = doing;
  byId("busy").hidden = false;
  tasks += 1;
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Cancelled)) say(sentence(error instanceof Error ? error.message : String(error)));
  } finally {
    tasks -= 1;
    byId("busy").hidden = tasks === 0;
    draw();
  }
}

/** Makes a move, which outdates whatever the engine is doing with the grid. */
function change(move: () => void): void {
  engine.cancel();
  say("");
  move();
  draw();
}

function addressOf(givens: Grid): string {
  return `#puzzle=${encodeURIComponent(describe(givens).text).replaceAll("%3D", "=")}`;
}

/** Each game has an address of its own, so that Back returns to the one before. */
function start(next: Game, address: string): void {
  if (address !== location.hash) history.pushState(null, "", address);
  game = next;
  draw();
}

async function grade(): Promise<void> {
  byId("doing").textContent = "Grading…";
  const report = { ...(await engine.call("steps", game.givens)), steps: undefined };
  const isPlaying = report.status === "unique";
  start({ ...game, report, isPlaying, changes: isPlaying ? [] : game.changes }, addressOf(game.givens));
}

function open(givens: Grid, record?: number): Promise<void> {
  start({ ...newGame(givens), record }, addressOf(givens));
  return grade();
}

async function openRecord(index: number): Promise<void> {
  const record = pasted?.records[index];
  if (!record) throw new Error("there is no such puzzle in the text");
  game.record = index;
  if (record.text === null) throw new Error(`line ${record.line}: ${record.error}`);
  await open(describe(record.text), index);
  const skipped = pasted?.skipped_lines ?? [];
  const note = skipped.length ? `Skipped ${counted(skipped.length, "line")}, from line ${skipped[0]}.` : "";
  say([record.label.length < record.text.length ? record.label : "", note].join(" ").trim());
}

function paste(text: string): Promise<void> {
  return task("Reading…", async () => {
    if (text.length > LONGEST_PASTE) throw new Error("that is over two million characters: use the command line for so long a list");
    const reading = await engine.call("read", text);
    if (!reading.records.length) throw new Error("there is no puzzle in that text");
    save("pasted", (pasted = reading));
    await openRecord(0);
  });
}

async function showWalkthrough(): Promise<void> {
  const page = new DOMParser().parseFromString(await engine.call("walkthrough", game.givens), "text/html");
  const solve = page.querySelector(".solve");
  if (!solve) throw new Error("the grid is already full, so there are no steps");
  walk.querySelector(".solve")?.remove();
  walk.append(solve);
  walk.showModal();
  const steps = viewer(solve, frame => save(`game ${location.hash}`, Object.assign(game, { frame })));
  steps.show((game.frame ??= 0));
  walk.onkeydown = steps.press;
}

/** Shows what the address names: as it was left, if this tab has seen it. */
function follow(): Promise<void> {
  const [saved, text] = [load<Game>(`game ${location.hash}`), /^#puzzle=(.*)/.exec(location.hash)?.[1]];
  engine.cancel();
  walk.close();
  game = saved ?? newGame({ cells: Array(81).fill(0) });
  return task("Opening…", async () => {
    if (text && !saved?.givens.cells.some(Boolean)) {
      // In a link's rules, + is not a space.
      game = newGame(describe(new URLSearchParams(`text=${text.replaceAll("+", "%2B")}`).get("text") ?? ""));
      history.replaceState(null, "", addressOf(game.givens));
    }
    draw();
    if (text && !game.report && !game.changes.length) await grade();
    if (game.frame !== undefined) await showWalkthrough();
  });
}

function pressKey(event: KeyboardEvent): void {
  const { size, symbols, cells } = position;
  const key = event.key.toUpperCase();
  const steps: Record<string, number> = { ARROWLEFT: -1, ARROWRIGHT: 1, ARROWUP: -size, ARROWDOWN: size };
  const moveBy = (step: number): void => void (game.cursor = (game.cursor + step + cells.length) % cells.length);
  // Where symbols are numbers, A stands for 10.
  const isNumbered = symbols[size - 1] === String(size) && key.length === 1;
  const digit = symbols.findIndex((symbol, index) => symbol.toUpperCase() === key || (isNumbered && parseInt(key, 36) === index + 1)) + 1;
  if (event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "Z") return;
    change(() => undo(game));
  } else if (key in steps) {
    moveBy(steps[key]);
  } else if (key === " " && game.isPlaying) {
    game.writesMarks = !game.writesMarks;
  } else if (key === "BACKSPACE" || key === "DELETE") {
    change(() => enter(game, 0));
  } else if (digit || " .0".includes(key)) {
    change(() => enter(game, digit));
    if (!game.isPlaying) moveBy(1);
  } else {
    return;
  }
  event.preventDefault();
  draw();
  focusCursor(game);
}

const actions: Record<string, () => unknown> = {
  erase: () => change(() => enter(game, 0)),
  undo: () => change(() => undo(game)),
  marks: () => change(() => (game.writesMarks = !game.writesMarks)),
  grade: () => task("Grading…", grade).then(() => game.isPlaying && focusCursor(game)),
  edit: () => {
    engine.cancel();
    start(newGame(game.givens), "#edit");
    focusCursor(game);
  },
  hint: () => task("Looking…", async () => {
    const level = canTellMore(game) ? (game.hint?.level ?? 0) + 1 : 1;
    game.hint = { ...(await engine.call("hint", game.givens, level, { cells: game.cells, marks: game.marks })), level };
  }),
  solution: () => task("Solving…", async () => {
    game.solution = game.solution ? undefined : (await engine.call("solve", game.givens)).cells;
  }),
  steps: () => task("Explaining…", showWalkthrough),
  new: () => byId<HTMLDialogElement>("new-dialog").showModal(),
  paste: () => byId<HTMLDialogElement>("paste-dialog").showModal(),
  print: () => print(),
  link: async () => {
    const link = new URL(addressOf(game.givens), location.href).href;
    const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    say(isCopied ? "The link is copied." : `Copy this link: ${link}`);
  },
  cancel: () => {
    engine.cancel();
    say("Cancelled.");
  },
};

function submitRequest(choice: string): Promise<void> {
  return task("Making a puzzle…", async () => {
    const request = readRequestForm();
    if (choice === "make") return open(await engine.call("generate", request));
    start(newGame(describe({ cells: Array(request.size ** 2).fill(0), rules: request.rules })), "#edit");
  });
}

function listen(): void {
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  byId("board").onkeydown = pressKey;
  byId("board").addEventListener("focusin", ({ target }) => {
    game.cursor = Number((target as HTMLElement).dataset.place);
    draw();
  });
  byId("pad").onclick = ({ target }) => {
    if (target instanceof HTMLButtonElement) change(() => enter(game, Number(target.value)));
  };
  byId("record").onchange = () => task("Reading…", () => openRecord(byId<HTMLInputElement>("record").valueAsNumber - 1));
  const choiceOf = ({ submitter }: SubmitEvent): string => (submitter as HTMLButtonElement).value;
  byId("request").onsubmit = event => void (choiceOf(event) && submitRequest(choiceOf(event)));
  byId("pasting").onsubmit = event => void (choiceOf(event) && paste(byId<HTMLTextAreaElement>("text").value));
  document.addEventListener("paste", ({ clipboardData }) => {
    if (!document.querySelector("dialog[open]")) paste(clipboardData?.getData("text") ?? "");
  });
  walk.onclose = () => {
    if (!walk.open && tasks === 0) change(() => (game.frame = undefined));
  };
  addEventListener("popstate", follow);
}

try {
  await init();
  fillRequestForm();
  listen();
  await follow();
} catch (error) {
  say(`The grader could not start: ${error}`);
}
