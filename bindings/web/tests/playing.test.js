// Marks, hints, the timer, and the page as a screen reader and large text find it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, visit } from "./browser.js";
import { ADDRESS, CHAINED, HARD } from "./server.js";

const NESTED = "..65...4.4...2.1..8....9......3.6..5.5..1.6...62....1.......9....12..3...3...1.7.";
const LONG = ".3...47.....8....32......8..8.6....9....1.6...6...5.2...1...........3.5...697.4..";
const marksOf = label => /pencilmarks ([^,]*)/.exec(label)?.[1];

async function wholeHint(press) {
  for (const name of ["Hint", "More", "More"]) await press(name);
}

test("a player's marks are notes until they are filled in, and a digit clears its own", () => visit(`#puzzle=${HARD}`, {}, async ({ page, press, cell, labels, text }) => {
  for (const name of ["Pencil", "3", "Hint"]) await press(name);
  assert.match(await text("advice"), /^Look at/);
  await press("Fill in marks");
  assert.deepEqual((await labels()).slice(0, 3).map(marksOf), ["3 5 8", undefined, "1 3 5"]);
  await press("5");
  await page.keyboard.press("?");
  await page.getByText("have lost the digit").waitFor();
  for (const name of ["Undo", "Pencil", "3"]) await press(name);
  assert.equal(marksOf((await labels())[2]), "1 5");
  await cell(0).click();
  await press("Erase");
  assert.deepEqual((await labels()).slice(0, 3).map(marksOf), ["3 5 8", undefined, "1 3 5"]);
}));

test("a whole game is played on a phone by applying hints, against the timer", () => visit(`#puzzle=${CHAINED}`, PHONE, async ({ page, press, cell, grid, text, finishByHints }) => {
  await page.getByRole("timer").getByText("0:01").waitFor();
  await wholeHint(press);
  await press("Show the als-xz");
  assert.match(await text("advice"), /^ALS-XZ, /);
  await finishByHints();
  assert.match(await text("advice"), /^Solved in \d+:\d\d\.$/);
  const solved = await grid();
  await cell(13).tap();
  for (const key of ["Delete", "Control+z"]) await page.keyboard.press(key);
  assert.equal(await grid(), solved);
  await press("Another puzzle");
  assert.match(await text("verdict"), /^Grade \d+: fiendish/);
  assert.ok((await grid()).includes("."));
  await press("Hide timer");
  assert.equal(await text("clock"), "");
}));

test("one click goes to a pattern, whose hint stays until it has been acted on", () => visit("", {}, async ({ page, press, cell, places, labels, text }) => {
  for (const pattern of ["skyscraper", "unique-rectangle"]) {
    await press("New");
    await page.getByLabel("Difficulty").selectOption(pattern);
    await press("Make one");
    await press(`Go to the ${pattern}`);
    assert.match(await text("advice"), new RegExp(`^${pattern.replace("-", " ")}, `, "i"));
  }
  const [targets, before] = [await places("target"), await labels()];
  await cell(before.findIndex((label, place) => marksOf(label) && !targets.includes(place))).click();
  for (const name of ["Pencil", "1", "1"]) await press(name);
  assert.deepEqual(await places("target"), targets);
  await press("Apply");
  assert.equal(await text("advice"), "");
  assert.ok(marksOf((await labels())[targets[0]]).length < marksOf(before[targets[0]]).length);
}));

test("a step has a link, prints, and keeps its keys after an inner chain", () => visit(`#puzzle=${NESTED}&step=16`, {}, async ({ page, idle, press, text }) => {
  const heading = () => page.locator(".steps > .shown h2").innerText();
  const [, total] = /^Step 16 of (\d+): Nested/.exec(await heading());
  await page.locator(".shown summary").first().click();
  for (let times = 0; times < 2; times += 1) await page.keyboard.press("ArrowRight");
  await press("Link to this step");
  await page.getByText("The link is copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(`${ADDRESS}#edit`).then(idle);
  await page.goto(link).then(idle);
  assert.match(await heading(), /^Step 18 of/);
  const printed = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" });
  assert.ok(printed.includes("Step 18 of") && !printed.includes("Hardest") && printed.split("\f").length === 2, printed);
  await press("Close");
  await page.locator("#verdict summary").click();
  assert.equal((await text("verdict")).match(/(?<=× )\d+/g).reduce((sum, count) => sum + Number(count), 0), Number(total));
}));

test("no pencil work is lost unasked", () => visit(`#puzzle=${HARD}`, PHONE, async ({ press, cell, labels, grid }) => {
  const marks = async () => (await labels()).slice(0, 3).map(marksOf);
  await cell(2).tap();
  for (const name of ["Pencil", "1", "3"]) await press(name);
  await cell(0).tap();
  for (const name of ["8", "Pencil", "3"]) await press(name);
  assert.deepEqual(await marks(), [undefined, undefined, "1"]);
  for (const name of ["Pencil", "5"]) await press(name);
  assert.equal((await grid())[0], "3");
  await press("Erase");
  assert.deepEqual(await marks(), ["8", undefined, "1 3"]);
  for (const name of ["Fill in marks", "8", "Fill in marks", "Pencil"]) await press(name);
  await cell(2).tap();
  for (const name of ["5", "Erase"]) await press(name);
  assert.deepEqual(await marks(), ["3 5", undefined, "1 3 5"]);
}));

test("the chosen cell shows its houses and its digit, and the pad what is used up", () => visit(`#puzzle=${CHAINED}`, PHONE, async ({ page, cell, places }) => {
  await cell(3).tap();
  assert.equal((await places("near")).length, 21);
  assert.deepEqual(await places("same"), [...CHAINED].flatMap((digit, place) => (digit === "4" ? [place] : [])));
  assert.deepEqual(await page.locator("#pad .used").allInnerTexts(), [..."123456789"].filter(digit => CHAINED.split(digit).length === 10));
  assert.ok(await page.locator("#pad .used").count() > 0);
}));

test("Space never presses the last button again", () => visit(`#puzzle=${HARD}`, {}, async ({ page, press, grid }) => {
  for (const name of ["5", "Undo", "Redo", "Undo", "3"]) await press(name);
  await page.keyboard.press(" ");
  await page.keyboard.press("Control+z");
  assert.deepEqual([await grid(), await page.locator("#marks").getAttribute("aria-pressed")], [HARD, "true"]);
}));

test("a pause hides the grid and stops the time, which is saved as it runs and counted once", () => visit(`#puzzle=${HARD}`, {}, async ({ page, idle, press, grid, text, newTab, questions }) => {
  const [start, second] = [Date.now(), await newTab(`#puzzle=${HARD}`)];
  await page.getByRole("timer").getByText("0:04").waitFor();
  assert.ok(Date.now() - start > 3000, "two windows count it twice");
  await second.page.close();
  await press("5");
  await press("Pause");
  const time = await text("clock");
  await press("3");
  await page.reload().then(idle);
  await page.waitForTimeout(1600);
  assert.deepEqual([await grid(), await text("clock")], [".".repeat(81), time]);
  await press("Resume");
  assert.equal(await grid(), `5${HARD.slice(1)}`);
  await press("Restart");
  assert.ok(await grid() === HARD && await text("clock") < "0:03" && questions.length === 1);
}));

test("Back closes the walkthrough, and a link's message does not stay", () => visit(`#puzzle=${HARD}`, { permissions: [] }, async ({ page, idle, press, paste, grid, text }) => {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press("Walkthrough");
  await press("Link to this step");
  assert.match(await text("walk-message"), /^Copy this link/);
  await page.goBack().then(idle);
  assert.ok(await page.locator("#walk").isHidden() && await grid() === HARD);
  await paste(CHAINED);
  await press("Walkthrough");
  assert.equal(await text("walk-message"), "");
  await press("Close");
  await page.waitForURL(url => !url.hash.includes("step"));
  await page.goBack().then(idle);
  assert.equal(await grid(), HARD);
}));

test("a long chain prints on one page", () => visit(`#puzzle=${LONG}`, {}, async ({ page, press }) => {
  await press("Walkthrough");
  await page.keyboard.press("h");
  assert.ok(await page.locator(".shown p").count() > 25);
  for (const format of ["A4", "Letter"]) {
    const printed = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format }), encoding: "utf8" });
    assert.ok(/so\s+remove/.test(printed) && printed.split("\f").length === 2, printed);
  }
}));

test("a small phone's first screen says what the page is for, and then the grade", () => visit("", { ...PHONE, viewport: { width: 375, height: 553 } }, async ({ page, paste, text }) => {
  assert.match(await text("headline"), /^Grade any sudoku/);
  await paste(HARD);
  assert.equal(await text("headline"), "hard, grade 4");
  assert.ok((await page.getByRole("img", { name: "Band 4 of 7" }).boundingBox()).y >= 0);
}));

test("axe finds nothing serious, in either colour scheme", async () => {
  for (const colorScheme of ["light", "dark"]) {
    await visit(`#puzzle=${CHAINED}`, { ...PHONE, colorScheme }, async ({ page, press }) => {
      await page.evaluate(axe.source);
      await press("Fill in marks");
      await wholeHint(press);
      for (const dialog of ["", "New", "Paste", "Games", "Walkthrough"]) {
        if (dialog) await press(dialog);
        const { violations } = await page.evaluate(() => window.axe.run());
        const serious = violations.filter(it => ["serious", "critical"].includes(it.impact));
        assert.deepEqual(serious.map(it => `${dialog} ${it.id} ${it.nodes[0].html}`), []);
        if (dialog) await press("Close");
      }
    });
  }
});

test("at twice the size of text, the words keep their room", async () => {
  for (const options of [PHONE, { viewport: { width: 1000, height: 600 } }]) {
    await visit(`#puzzle=${CHAINED}`, options, async ({ page, press }) => {
      await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
      const panel = await page.locator("#panel").boundingBox();
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await press("Walkthrough");
      const words = await page.locator(".words").boundingBox();
      assert.ok(Math.min(panel.width, words.width) >= 300 && words.height >= 280, JSON.stringify([panel, words]));
    });
  }
});
