// Draws what is known of the puzzle: its grade among the bands, or what is wrong and how to mend it.
import { byId, counted, fill, make, sentence } from "./dom.js";
import type { Game } from "./game.js";
import type { Band, Puzzle } from "./sudograde.js";

const BANDS: Band[] = ["beginner", "easy", "medium", "hard", "expert", "fiendish", "extreme"];
/** Past this grade, no one has been timed. */
const HARDEST_TIMED = 20;
/** A repair of more edits than this is offered by their number. */
const MOST_TOLD = 2;

const PURPOSE = "Grade any sudoku, play it, and learn from its hints.";
const WELCOME = "Type a puzzle into the grid and press Grade. Or paste one, or ask for a new one.";

export function drawVerdict(game: Game, puzzle: Puzzle): void {
  const { report, repairs = [] } = game;
  const headline = report?.band ? [scale(report.band), make("b", {}, `${report.band}, grade ${report.grade}`)] : [];
  fill("headline", headline.length ? headline : [make("span", {}, report ? "It has no grade." : PURPOSE)]);
  fill("verdict", verdict(game, puzzle));
  const offer = ({ changes, band }: (typeof repairs)[number], index: number): HTMLElement => {
    const edits = changes.length > MOST_TOLD ? `make ${counted(changes.length, "edit")}` : changes.map(it => it.text).join(", and ");
    return make("button", { value: String(index) }, sentence(band ? `${edits} (${band})` : edits));
  };
  const cause = make("p", {}, `${sentence(report?.error ?? "")} To mend it:`);
  fill("repairs", repairs.length ? [cause, ...repairs.map(offer)] : []);
  byId("repairs").hidden = !repairs.length;
}

/** Its rules, without their maps. */
export function rulesInShort({ rules }: Puzzle): string | undefined {
  return rules?.replace(/regions=\w+/, "jigsaw").replace(/cages=[^+]+/, "killer");
}

function scale(band: Band): HTMLElement {
  const ariaLabel = `Band ${BANDS.indexOf(band) + 1} of ${BANDS.length}`;
  const parts = BANDS.map((name, index) => make("i", { title: name, className: index <= BANDS.indexOf(band) ? "reached" : "" }));
  return make("span", { className: "scale", role: "img", ariaLabel }, ...parts);
}

function verdict({ report, isPlaying }: Game, puzzle: Puzzle): HTMLElement[] {
  const paragraphs = (...texts: (string | null | undefined)[]): HTMLElement[] => texts.flatMap(text => (text ? [make("p", {}, text)] : []));
  const ownRules = puzzle.rules && `Rules: ${rulesInShort(puzzle)?.replaceAll("+", ", ")}.`;
  if (!report) return paragraphs(isPlaying ? "" : WELCOME, ownRules);
  const band = report.band ? `: ${report.band}` : "";
  if (report.grade === null) {
    const heading = report.at_least === null ? "No grade" : `Grade at least ${report.at_least}${band}`;
    const marked = report.status === "multiple" ? "The solutions differ in the cells with a question mark." : "Check the marked cells first.";
    return [make("h2", {}, heading), ...paragraphs(sentence(report.error ?? ""), report.faults.length ? marked : "", ownRules)];
  }
  const uses = Object.entries(report.techniques ?? {}).map(([name, count]) => make("li", {}, `${name} × ${count}`));
  if (!uses.length) return paragraphs("The grid is already full, and has no clash.");
  const effort = report.effort === null || report.grade > HARDEST_TIMED ? null : `About ${report.effort} minutes for a typical player.`;
  return [
    make("h2", {}, `Grade ${report.exact ? "" : `between ${report.at_least} and `}${report.grade}${band}`),
    ...paragraphs(report.meaning, effort, ownRules),
    make("details", {}, make("summary", {}, `Hardest technique: ${report.technique}`), make("ul", {}, ...uses)),
    make("p", { className: "bands" }, ...BANDS.map(name => make(name === report.band ? "b" : "span", {}, `${name} `))),
  ];
}
