// Marks, hints, the timer, and the page as a screen reader and large text find it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, visit } from "./browser.js";
import { ADDRESS, CHAINED, HARD } from "./server.js";

const NESTED = "..65...4.4...2.1..8....9......3.6..5.5..1.6...62....1.......9....12..3...3...1.7.";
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

test("a whole game is played on a phone by applying hints, against the timer", () => visit(`#puzzle=${CHAINED}`, PHONE, async ({ page, press, grid, text }) => {
  await page.getByRole("timer").getByText("0:01").waitFor();
  await wholeHint(press);
  await press("Show the als-xz");
  assert.match(await text("advice"), /^als-xz /);
  while ((await grid()).includes(".")) {
    await wholeHint(press);
    await press("Apply");
  }
  assert.match(await text("advice"), /^Solved in \d+:\d\d\.$/);
  await press("Hide timer");
  assert.equal(await text("clock"), "");
}));

test("one click goes to a pattern, whose hint stays until it has been acted on", () => visit("", {}, async ({ page, press, cell, places, labels, text }) => {
  for (const pattern of ["skyscraper", "unique-rectangle"]) {
    await press("New");
    await page.getByLabel("Difficulty").selectOption(pattern);
    await press("Make one");
    await press(`Go to the ${pattern}`);
    assert.match(await text("advice"), new RegExp(`^${pattern} `));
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
  const [, total] = /^Step 16 of (\d+): nested/.exec(await heading());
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
