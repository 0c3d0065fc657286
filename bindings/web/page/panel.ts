// Draws the pad, the buttons and the hint's words.
import { NUDGES } from "./advice.js";
import { drawClock, isTimerHidden, timeOf } from "./clock.js";
import { byId, fill, make, sentence } from "./dom.js";
import { adviceIn, type Game, isSolved, type View } from "./game.js";
import { isRefused } from "./store.js";
import type { Puzzle } from "./sudograde.js";

export const LARGEST_WITH_CAGES = 9;

export function drawPanel(game: Game, puzzle: Puzzle, view: View): void {
  const [isOver, isPaused] = [isSolved(game, puzzle), Boolean(game.isPaused)];
  const modes = { playing: game.isPlaying, caging: Boolean(game.caging), paused: isPaused, finished: isOver };
  for (const [name, isOn] of Object.entries(modes)) document.body.classList.toggle(name, isOn);
  drawPad(game, puzzle);
  drawAdvice(game, puzzle);
  drawClock(game, game.isPlaying && !isOver && !isPaused);
  byId("marks").ariaPressed = String(game.writesMarks);
  byId("cages").ariaPressed = String(Boolean(game.caging));
  byId("cages").hidden = puzzle.size > LARGEST_WITH_CAGES;
  byId("solution").ariaPressed = String(view.showsSolution);
  byId("undo").ariaDisabled = String(!game.done.length);
  byId("redo").ariaDisabled = String(!game.undone.length);
  byId("pause").textContent = isPaused ? "Resume" : "Pause";
  Object.assign(byId("pattern"), { hidden: !game.pattern, textContent: `Go to the ${game.pattern}` });
  Object.assign(byId("sudokupad"), { hidden: !game.report?.link, href: game.report?.link ?? "" });
  byId("unsaved").hidden = !isRefused;
  fill("warning", puzzle.fault && !game.report ? [make("p", {}, sentence(puzzle.fault))] : []);
}

/** While cages are drawn, it types their sums. */
function drawPad({ cells, marks, cursor, caging }: Game, { symbols }: Puzzle): void {
  const keys = caging ? [..."1234567890"] : symbols;
  fill("pad", keys.map((symbol, index) => make("button", { value: caging ? symbol : String(index + 1) }, symbol)));
  byId("pad").style.setProperty("--keys", String(caging ? keys.length : Math.ceil(keys.length / Math.ceil(keys.length / 9))));
  byId("pad").querySelectorAll("button").forEach((key, index) => {
    const isUsedUp = !caging && cells.filter(digit => digit === index + 1).length >= symbols.length;
    key.classList.toggle("marked", !caging && !cells[cursor] && marks[cursor].includes(index + 1));
    key.classList.toggle("used", isUsedUp);
    key.title = isUsedUp ? "Used up" : "";
  });
}

/** Each button keeps its place, so that a double tap never lands on another. */
function drawAdvice(game: Game, puzzle: Puzzle): void {
  const advice = game.isPaused ? undefined : adviceIn(game, puzzle);
  const { stages = [], moves = [], shown = 0, first = 0, alternative } = advice ?? {};
  const [stage, isWhole] = [stages.at(shown), shown >= NUDGES];
  document.body.classList.toggle("advising", stage !== undefined);
  byId("hint").textContent = stage ? (isWhole ? "Next" : "More") : "Hint";
  byId("hint").ariaDisabled = String(shown === stages.length - 1 || Boolean(game.isPaused));
  byId("back").ariaDisabled = String(shown === first);
  byId("apply").ariaDisabled = String(!isWhole);
  byId("dismiss").hidden = !advice;
  Object.assign(byId("alternative"), { hidden: !alternative || !isWhole, textContent: `Show the ${alternative}` });
  const count = moves.length > 1 && isWhole ? `Step ${shown - NUDGES + 1} of ${moves.length}: ` : "";
  const [title, ...words] = stage ? [count + stage.title, stage.words] : wordsWithoutSteps(game, puzzle, advice?.mistakes);
  fill("advice", title ? [make("p", { className: "lead" }, title), ...words.filter(Boolean).map(text => make("p", {}, text))] : []);
}

function wordsWithoutSteps(game: Game, puzzle: Puzzle, mistakes?: { text: string }[]): string[] {
  if (game.done.length && isSolved(game, puzzle)) return [isTimerHidden() ? "Solved." : `Solved in ${timeOf(game)}.`];
  return mistakes ? ["Put this right first:", ...mistakes.map(mistake => mistake.text)] : [];
}
