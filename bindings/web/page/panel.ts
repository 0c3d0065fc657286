// Draws the words and buttons beside the grid.
import { byId, make, sentence, svgAddress } from "./dom.js";
import type { Game } from "./game.js";
import type { Puzzle } from "./sudograde.js";

export const LAST_LEVEL = 3;

const WELCOME = "Type a puzzle into the grid and press Grade. Or paste one, or ask for a new one.";
const FAULTS: Record<string, string> = {
  multiple: "The marked cells differ, so a given may be missing.",
  unsolvable: "Check the marked givens first.",
};

/** A live region is read out whenever it is filled, so it is filled only when it changes. */
function fill(id: string, children: HTMLElement[]): void {
  const fresh = make("div", {}, ...children);
  if (fresh.textContent !== byId(id).textContent) byId(id).replaceChildren(...fresh.childNodes);
}

export function drawPanel(game: Game, position: Puzzle): void {
  document.body.classList.toggle("playing", game.isPlaying);
  fill("pad", position.symbols.map((symbol, index) => make("button", { value: String(index + 1) }, symbol)));
  byId("pad").style.setProperty("--keys", String(Math.ceil(position.size / Math.ceil(position.size / 9))));
  byId("marks").ariaPressed = String(game.writesMarks);
  byId("solution").ariaPressed = String(Boolean(game.solution));
  byId("undo").ariaDisabled = String(!game.changes.length);
  byId("hint").textContent = canTellMore(game) ? "More" : "Hint";
  fill("verdict", verdict(game, position));
  fill("advice", advice(game, position));
}

export function canTellMore({ hint }: Game): boolean {
  return hint !== undefined && hint.steps.length > 0 && hint.level < LAST_LEVEL;
}

function verdict({ report }: Game, { rules }: Puzzle): HTMLElement[] {
  const paragraphs = (...texts: (string | null | undefined)[]): HTMLElement[] =>
    texts.flatMap(text => (text ? [make("p", {}, text)] : []));
  const ownRules = rules && `Rules: ${rules.replace(/regions=\w+/, "jigsaw").replaceAll("+", ", ")}.`;
  if (!report) return paragraphs(WELCOME, ownRules);
  if (report.grade === null) {
    return [make("h2", {}, "No grade"), ...paragraphs(sentence(report.error ?? ""), FAULTS[report.status], ownRules)];
  }
  const uses = Object.entries(report.techniques ?? {}).map(([name, count]) => make("li", {}, `${name} × ${count}`));
  if (!uses.length) return paragraphs("The grid is already full, and has no clash.");
  return [
    make("h2", {}, `Grade ${report.grade}${report.exact ? "" : " or less"}: ${report.band}`),
    ...paragraphs(report.meaning, report.effort === null ? null : `About ${report.effort} minutes for a typical player.`, ownRules),
    make("details", {}, make("summary", {}, `Hardest technique: ${report.technique}`), make("ul", {}, ...uses)),
  ];
}

function advice({ hint, isPlaying, changes }: Game, position: Puzzle): HTMLElement[] {
  const isSolved = isPlaying && changes.length > 0 && !position.cells.includes(0) && !position.clashes.length;
  if (isSolved) return [make("p", {}, "Solved.")];
  if (!hint) return [];
  const words = make("p", {}, hint.text);
  if (hint.level < LAST_LEVEL || !hint.steps[0]?.eliminations?.length) return [words];
  return [words, make("img", { src: svgAddress(hint.svg), alt: "The first step, drawn in the grid" })];
}
