// Killers and the chess rules, on the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { visit } from "./browser.js";

const marksOf = label => /pencilmarks ([^,]*)/.exec(label)?.[1];

async function ask({ page, press }, size, rule, button) {
  await press("New");
  await page.getByLabel("Size").selectOption(size);
  await page.getByLabel(rule, { exact: true }).check();
  await press(button);
}

test("cages are drawn by keys", () => visit("", {}, async tab => {
  const { page, labels } = tab;
  await ask(tab, "4", "killer", "Empty grid");
  await tab.cell(14).focus();
  for (const key of [" ", "ArrowRight", " ", "6", "Backspace", "5", "Enter"]) await page.keyboard.press(key);
  assert.match((await labels())[15], /cage 1 of 2 cells that make 5/);
}));

test("a new killer is played to its end by hints, and opens again from its SudokuPad link", () => visit("", {}, async tab => {
  const { page, text, paste } = tab;
  await ask(tab, "6", "killer", "Make one");
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.filter(it => ["serious", "critical"].includes(it.impact)), []);
  await tab.finishByHints();
  const [address, link] = [page.url(), await page.getByRole("link").getAttribute("href")];
  await paste("...3...11..44.1.");
  await paste(link);
  assert.equal(page.url(), address);
  assert.match(await text("advice"), /^Solved/);
}));

test("marks follow the chess rules", () => visit(`#puzzle=${".".repeat(38)}1${".".repeat(12)}2${".".repeat(29)}%20rules=anti-knight+anti-king+non-consecutive`, {}, async ({ press, labels }) => {
  await press("Fill in marks");
  const marks = (await labels()).map(marksOf);
  assert.deepEqual([marks[19], marks[29], marks[30]], ["2 3 4 5 6 7 8 9", "3 4 5 6 7 8 9", "2 3 4 5 6 7 8 9"]);
}));
