// Killers and the chess rules, on the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, visit } from "./browser.js";

const CAGES = [[[0, 4], 3], [[1, 2, 5], 8], [[3, 7], 6], [[6, 10, 11], 8], [[8, 12], 7], [[9, 13], 3], [[14, 15], 5]];
const marksOf = label => /pencilmarks ([^,]*)/.exec(label)?.[1];

async function ask({ page, press }, size, rule, button) {
  await press("New");
  await page.getByLabel("Size").selectOption(size);
  await page.getByLabel(rule, { exact: true }).check();
  await press(button);
}

test("cages are drawn by touch or by keys, and a wrong sum gets its cause", () => visit("", PHONE, async tab => {
  const { page, press, cell, text, labels } = tab;
  await ask(tab, "4", "killer", "Empty grid");
  const draw = async (cells, total) => {
    for (const place of cells) await cell(place).tap();
    await page.getByLabel("Sum").fill(String(total));
    await press("Set cage");
  };
  await draw([0, 4], 9);
  assert.match(await text("message"), /cannot make 9: with 2 cells it makes 3 to 7/);
  await draw([], 3);
  for (const [cells, total] of CAGES.slice(1, -1)) await draw(cells, total);
  await cell(14).focus();
  for (const key of [" ", "ArrowRight", " ", "6", "Enter"]) await page.keyboard.press(key);
  assert.match(await text("message"), /must total 40, but they total 41/);
  for (const key of ["Backspace", "5", "Enter"]) await page.keyboard.press(key);
  assert.match((await labels())[15], /cage 7 of 2 cells that make 5/);
  await cell(3).tap();
  await press("Remove");
  assert.doesNotMatch((await labels())[7], /cage/);
  await press("Undo");
  assert.match((await labels())[7], /2 cells that make 6/);
  await press("Redo");
  await draw([3, 7], 6);
  await press("Grade");
  assert.match(await text("verdict"), /Rules: killer\./);
  assert.match(decodeURIComponent(page.url()), /cages=ABBCABDCEFDDEFGG:3-8-6-8-7-3-5/);
}));

test("a new killer is played to its end by hints, and opens again from its SudokuPad link", () => visit("", {}, async tab => {
  const { page, press, grid, text, paste } = tab;
  await ask(tab, "6", "killer", "Make one");
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.filter(it => ["serious", "critical"].includes(it.impact)), []);
  while ((await grid()).includes(".")) for (const name of ["Hint", "More", "More", "Apply"]) await press(name);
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
