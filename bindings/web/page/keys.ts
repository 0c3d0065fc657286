// The keyboard, wherever the focus is.
import { focusCursor } from "./board.js";
import { cagingAction } from "./cages.js";
import { enter, redo, undo } from "./game.js";
import { askForHint } from "./hints.js";
import { draw, game, move, puzzle, update, view } from "./session.js";
import { steps, walk } from "./walk.js";

export function pressKey(event: KeyboardEvent): void {
  const focus = event.target instanceof Element ? event.target : document.body;
  if (walk.open) return steps?.press(event);
  if (event.altKey || document.querySelector("dialog[open]") || focus.matches("input, select, textarea")) return;
  // Space presses a button.
  if (event.key === " " && focus.matches("button, summary")) return;
  const caging = view.chosen && !(event.key === "Enter" && focus.matches("button, summary")) ? cagingAction(event.key) : undefined;
  const action = event.ctrlKey || event.metaKey ? shortcut(event) : (caging ?? actionOf(event.key.toUpperCase()));
  if (!action) return;
  event.preventDefault();
  action();
  if (event.key.startsWith("Arrow") || focus.closest("#board")) focusCursor(game);
}

function shortcut({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const change = { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
  return change && (() => move(change));
}

function moveCursor(step: number): void {
  game.cursor = (game.cursor + step + game.cells.length) % game.cells.length;
  draw();
}

/** A letter that is one of the puzzle's digits means that digit. */
function actionOf(key: string): (() => unknown) | undefined {
  const { size, symbols } = puzzle;
  const step = { ARROWLEFT: -1, ARROWRIGHT: 1, ARROWUP: -size, ARROWDOWN: size }[key];
  // Where symbols are numbers, A stands for 10.
  const isNumbered = symbols[size - 1] === String(size) && key.length === 1;
  const digit = symbols.findIndex((symbol, index) => symbol.toUpperCase() === key || (isNumbered && parseInt(key, 36) === index + 1)) + 1;
  const type = (): void => move((own, grid) => enter(own, grid, digit));
  if (step) return () => moveCursor(step);
  if (key === "BACKSPACE" || key === "DELETE") return type;
  if (!game.isPlaying) return digit || [" ", ".", "0"].includes(key) ? () => [type(), moveCursor(1)] : undefined;
  if (digit || key === "." || key === "0") return type;
  if (key === " " || key === "P") return () => update(own => (own.writesMarks = !own.writesMarks));
  return key === "?" || key === "H" ? askForHint : undefined;
}
