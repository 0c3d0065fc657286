// The keyboard, wherever the focus is.
import { focusCursor } from "./board.js";
import { cagingAction } from "./cages.js";
import { enter, redo, undo } from "./game.js";
import { tellMore } from "./hints.js";
import { draw, game, move, puzzle, update, view } from "./session.js";
import { steps, walk } from "./walk.js";

export function pressKey(event: KeyboardEvent): void {
  const focus = event.target instanceof Element ? event.target : document.body;
  if (walk.open) return steps?.press(event);
  if (event.altKey || document.querySelector("dialog[open]") || focus.matches("input, select, textarea")) return;
  // Enter presses a button. Space is the grid's, since the button that was last clicked keeps the focus.
  if (event.key === "Enter" && focus.matches("button, a, summary")) return;
  if (event.key === " " && focus.matches("summary")) return;
  const caging = game.caging && cagingAction(event.key);
  const action = event.ctrlKey || event.metaKey ? shortcut(event) : (caging ?? actionOf(event.key.toUpperCase()));
  if (!action) return;
  event.preventDefault();
  action();
  if (event.key === " " || event.key.startsWith("Arrow") || focus.closest("#board")) focusCursor(game);
}

function shortcut({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const change = { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
  return change && (() => move(change));
}

function moveCursor(step: number): void {
  game.cursor = (game.cursor + step + game.cells.length) % game.cells.length;
  draw();
}

function type(digit: number): void {
  move((own, grid) => enter(own, grid, digit));
}

/** A draft is typed as a text is, so each key moves on. */
function typeAndGoOn(digit: number): void {
  type(digit);
  moveCursor(1);
  view.typedTo = game.cursor;
}

/** Takes back what was last typed, unless the cursor has been put on a digit since. */
function backspace(): void {
  if (view.typedTo === game.cursor || (!game.cells[game.cursor] && game.cursor > 0)) moveCursor(-1);
  type(0);
  view.typedTo = undefined;
}

/** A letter that is one of the puzzle's digits means that digit. */
function actionOf(key: string): (() => unknown) | undefined {
  const { size, symbols } = puzzle;
  const step = { ARROWLEFT: -1, ARROWRIGHT: 1, ARROWUP: -size, ARROWDOWN: size }[key];
  // Where symbols are numbers, A stands for 10.
  const isNumbered = symbols[size - 1] === String(size) && key.length === 1;
  const digit = symbols.findIndex((symbol, index) => symbol.toUpperCase() === key || (isNumbered && parseInt(key, 36) === index + 1)) + 1;
  if (step) return () => [(view.typedTo = undefined), moveCursor(step)];
  if (key === "BACKSPACE" && !game.isPlaying) return backspace;
  if (key === "BACKSPACE" || key === "DELETE") return () => type(0);
  if (!game.isPlaying) return digit || [" ", ".", "0"].includes(key) ? () => typeAndGoOn(digit) : undefined;
  if (digit || key === "." || key === "0") return () => type(digit);
  if (key === " " || key === "P") return () => update(own => (own.writesMarks = !own.writesMarks));
  return key === "?" || key === "H" ? tellMore : undefined;
}
