// Draws the words and buttons beside the grid.
import { drawClock, isTimerHidden, timeOf } from "./clock.js";
import { byId, make, sentence, svgAddress } from "./dom.js";
import { type Game, isSolved, LAST_LEVEL, type View } from "./game.js";
import { isRefused } from "./store.js";
import type { Puzzle } from "./sudograde.js";

/** Past this grade, no one has been timed. */
const HARDEST_TIMED = 20;

const WELCOME = "Type a puzzle into the grid and press Grade. Or paste one, or ask for a new one.";
const FAULTS: Record<string, string> = {
  multiple: "The solutions differ in the cells with a question mark. A clue that is missing or mistyped may be anywhere.",
  unsolvable: "Check the marked givens first.",
};

/** A live region is read out whenever it is filled, so it is filled only when it changes. */
function fill(id: string, children: HTMLElement[]): void {
  const fresh = make("div", {}, ...children);
  if (fresh.textContent !== byId(id).textContent) byId(id).replaceChildren(...fresh.childNodes);
}

export function drawPanel(game: Game, puzzle: Puzzle, view: View): void {
  document.body.classList.toggle("playing", game.isPlaying);
  fill("pad", puzzle.symbols.map((symbol, index) => make("button", { value: String(index + 1) }, symbol)));
  byId("pad").style.setProperty("--keys", String(Math.ceil(puzzle.size / Math.ceil(puzzle.size / 9))));
  byId("marks").ariaPressed = String(game.writesMarks);
  byId("solution").ariaPressed = String(view.showsSolution);
  byId("undo").ariaDisabled = String(!game.done.length);
  byId("redo").ariaDisabled = String(!game.undone.length);
  byId("apply").hidden = game.hint?.level !== LAST_LEVEL || !game.hint.steps.length;
  Object.assign(byId("pattern"), { hidden: !game.pattern, textContent: `Go to the ${game.pattern}` });
  Object.assign(byId("alternative"), { hidden: !game.hint?.alternative, textContent: `Show the ${game.hint?.alternative}` });
  Object.assign(byId("sudokupad"), { hidden: !game.report?.link, href: game.report?.link ?? "" });
  byId("unsaved").hidden = !isRefused;
  const marked = game.cells[game.cursor] ? [] : game.marks[game.cursor];
  [...byId("pad").children].forEach((key, index) => key.classList.toggle("marked", marked.includes(index + 1)));
  drawClock(game.seconds, game.isPlaying && !isSolved(game, puzzle));
  byId("hint").textContent = canTellMore(game) ? "More" : "Hint";
  fill("verdict", verdict(game, puzzle));
  fill("advice", advice(game, puzzle));
}

export function canTellMore({ hint }: Game): boolean {
  return hint !== undefined && hint.steps.length > 0 && hint.level < LAST_LEVEL;
}

export function rulesInWords({ rules }: Puzzle): string | undefined {
  return rules?.replace(/regions=\w+/, "jigsaw").replace(/cages=[^+]+/, "killer").replaceAll("+", ", ");
}

function verdict({ report, isPlaying }: Game, puzzle: Puzzle): HTMLElement[] {
  const paragraphs = (...texts: (string | null | undefined)[]): HTMLElement[] =>
    texts.flatMap(text => (text ? [make("p", {}, text)] : []));
  const ownRules = puzzle.rules && `Rules: ${rulesInWords(puzzle)}.`;
  if (!report) return paragraphs(isPlaying ? "" : WELCOME, ownRules);
  if (report.grade === null) {
    return [make("h2", {}, "No grade"), ...paragraphs(sentence(report.error ?? ""), FAULTS[report.status], ownRules)];
  }
  const uses = Object.entries(report.techniques ?? {}).map(([name, count]) => make("li", {}, `${name} × ${count}`));
  if (!uses.length) return paragraphs("The grid is already full, and has no clash.");
  return [
    make("h2", {}, `Grade ${report.grade}${report.exact ? "" : " or less"}: ${report.band}`),
    ...paragraphs(report.meaning, report.effort === null || report.grade > HARDEST_TIMED ? null : `About ${report.effort} minutes for a typical player.`, ownRules),
    make("details", {}, make("summary", {}, `Hardest technique: ${report.technique}`), make("ul", {}, ...uses)),
  ];
}

function advice(game: Game, puzzle: Puzzle): HTMLElement[] {
  const { hint, done, seconds } = game;
  if (done.length && isSolved(game, puzzle)) return [make("p", {}, isTimerHidden() ? "Solved." : `Solved in ${timeOf(seconds)}.`)];
  if (!hint) return [];
  const words = make("p", {}, hint.text);
  if (hint.level < LAST_LEVEL || !hint.steps[0]?.eliminations?.length) return [words];
  return [words, make("img", { src: svgAddress(hint.svg ?? ""), alt: "The first step, drawn in the grid" })];
}
