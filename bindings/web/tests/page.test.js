// The page, as a person uses it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visit } from "./browser.js";
import { ADDRESS, CHAINED, HARD, SMALL } from "./server.js";

const SOLVED = "573968142842173956916542738751639824389724561624851397267385419138496275495217683";

test("a puzzle is typed, graded and played by keyboard alone", () => visit("", {}, async ({ page, idle, grid, places, text }) => {
  const tabTo = async name => {
    while (await page.evaluate(() => document.activeElement.textContent) !== name) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await idle();
  };
  await page.keyboard.press("Tab");
  await page.keyboard.type("77");
  assert.deepEqual(await places("clash"), [0, 1]);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await page.keyboard.type(HARD);
  assert.deepEqual([await grid(), await places("clash")], [HARD, []]);
  await tabTo("Grade");
  assert.match(await text("verdict"), /Grade 4: hard\s+A practised solver.*\s+About 10.5 minutes.*\s+Hardest technique: locked-candidates/);
  assert.match(await page.locator("#verdict ul").textContent(), /locked-candidates × 2/);

  for (const key of ["5", "ArrowRight", "1", "ArrowRight", " ", "1", "3", "1"]) await page.keyboard.press(key);
  assert.equal(await grid(), `5${HARD.slice(1)}`);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "empty, pencilmarks 3, row 1, column 3, box 1");
  assert.equal(await page.getByRole("gridcell", { name: "given 7, row 1, column 2, box 1" }).count(), 1);
  await tabTo("Hint");
  assert.match(await text("advice"), /^Look at/);
}));

test("an improper puzzle has its cause shown on the grid", () => visit("", {}, async tools => {
  for (const [puzzle, cause, sign, faults] of [
    ["12343412.1.3.3.1", /multiple solutions/, "open", [8, 10, 12, 14]],
    [`77${HARD.slice(2)}`, /r1c1 and r1c2 clash/, "fault", [0, 1]],
    ["12.....3..4.....", /no solution/, "fault", [0, 1, 7]],
  ]) {
    await tools.paste(puzzle);
    assert.match(await tools.text("verdict"), cause);
    assert.deepEqual(await tools.places(sign), faults);
  }
}));

test("a game is played by touch on a phone, with mistakes before hints", () => visit(`#puzzle=${SMALL}`, PHONE, async ({ page, press, cell, grid, places, text }) => {
  await cell(1).tap();
  await press("3");
  await press("Hint");
  assert.match(await text("advice"), /Your entry in r1c2 is wrong/);
  assert.deepEqual(await places("fault"), [1]);
  await press("Undo");
  assert.equal(await grid(), SMALL);

  await press("Hint");
  assert.deepEqual([await text("advice"), await places("look"), await places("target")], ["Look at box 2.", [2, 3, 6, 7], []]);
  await press("More");
  assert.match(await text("advice"), /naked-single/);
  await press("More");
  assert.match(await text("advice"), /r1c3 is 3/);
  assert.deepEqual(await places("target"), [2]);

  for (const [place, digit] of [..."1432321423414123"].entries()) {
    if (SMALL[place] !== ".") continue;
    await cell(place).tap();
    await press(digit);
  }
  assert.match(await text("advice"), /^Solved/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
}));

test("the solution shows only when asked for", () => visit(`#puzzle=${HARD}`, {}, async ({ page, press, grid, questions }) => {
  assert.ok(await grid() === HARD && !(await page.content()).includes(SOLVED));
  await press("Solution");
  assert.equal(await grid(), SOLVED);
  await press("Solution");
  assert.deepEqual([await grid(), questions], [HARD, ["Show the whole solution?"]]);
}));

test("a new puzzle comes by band, grade or pattern, in any size and rules", () => visit("", PHONE, async ({ page, press, grid, text }) => {
  const ask = async (difficulty, size, choose, button = "Make one") => {
    await press("New");
    await page.getByLabel("Difficulty").selectOption(difficulty);
    await page.getByLabel("Size").selectOption(size);
    await choose?.();
    await press(button);
  };
  await ask("medium", "9");
  assert.match(await text("verdict"), /Grade [23]: medium/);
  await ask("an exact grade", "9", () => page.locator("#wanted-grade").fill("7"));
  assert.match(await text("verdict"), /Grade 7: expert/);
  await ask("an exact grade", "9", () => page.locator("#wanted-grade").fill("11"));
  assert.match(await text("message"), /nearest possible are 10 and 12/);
  await ask("skyscraper", "9");
  await press("Walkthrough");
  assert.match(await page.locator(".steps").textContent(), /Skyscraper, score 8/);
  await press("Close");
  await ask("easy", "16");
  assert.ok(/^[.1-9A-G]{256}$/.test(await grid()) && await page.evaluate(() => document.documentElement.scrollWidth <= 360));
  await ask("easy", "6", () => page.getByLabel("jigsaw").check().then(() => page.getByLabel("diagonal", { exact: true }).check()));
  assert.match(await text("verdict"), /Grade 1: easy[^]*Rules: diagonal, jigsaw/);
  assert.equal(await page.getByRole("gridcell", { name: /diagonal 1.*region/ }).count(), 6);
  await ask("easy", "8", () => page.getByLabel("jigsaw").uncheck(), "Empty grid");
  assert.equal(await grid(), ".".repeat(64));
}));

test("long work shows that it is running, leaves the page alive, and can be cancelled", () => visit(`#puzzle=${HARD}`, {}, async ({ page, press, grid, text }) => {
  await press("New");
  await page.getByLabel("Difficulty").selectOption("an exact grade");
  await page.locator("#wanted-grade").fill("200");
  await page.getByRole("button", { name: "Make one" }).click();
  await page.getByText("Making a puzzle…").waitFor();
  await press("Cancel");
  assert.deepEqual([await text("message"), await grid()], ["Stopped making a puzzle.", HARD]);
  await press("Hint");
  assert.match(await text("advice"), /^Look at/);
}));

test("a reload and Back lose nothing", () => visit(`#puzzle=${CHAINED}`, {}, async tools => {
  const { page, idle, press, cell, grid, labels, text } = tools;
  const reload = () => page.reload().then(idle);
  for (const name of ["3", "Pencil"]) await press(name);
  await cell(13).click();
  for (const name of ["6", "8", "9", "Hint"]) await press(name);
  const before = [await labels(), await text("advice"), await text("verdict")];
  await reload();
  assert.deepEqual([await labels(), await text("advice"), await text("verdict")], before);

  await press("Walkthrough");
  await page.keyboard.press("h");
  await reload();
  assert.match(await page.locator(".steps > .shown h2").innerText(), /W-wing.*sets the grade/s);
  await press("Next →");
  assert.match(await page.locator(".steps > .shown h2").innerText(), /^Step 2 of/);
  await page.keyboard.press("Escape");
  await page.waitForURL(url => !url.hash.includes("step"));

  await tools.paste(SMALL);
  await page.goBack();
  await idle();
  assert.deepEqual(await labels(), before[0]);
  for (let moves = 0; moves < 4; moves += 1) await press("Undo");
  assert.equal(await grid(), CHAINED);

  await press("Edit");
  await page.keyboard.type("3");
  await reload();
  assert.equal(await grid(), CHAINED.replace(".", "3"));
}));

test("a paste may be anything that the command line reads, and stays text", () => visit("", {}, async tools => {
  const { page, idle, grid, text } = tools;
  const rows = HARD.match(/.{9}/g).map(row => [...row.replaceAll(".", "0")].join(",")).join("\r\n");
  await page.evaluate(rows => navigator.clipboard.writeText(rows), rows);
  await page.keyboard.press("Control+v");
  await page.getByText("Grade 4: hard").waitFor();

  await tools.paste(`A note\n\n${SMALL} <img src=x>\n${HARD.slice(1)}\n${CHAINED}`);
  assert.deepEqual([await grid(), await text("record-count")], [SMALL, "3"]);
  assert.equal(await text("message"), "<img src=x> Skipped 1 line, from line 1.");
  const choose = number => page.locator("#record").fill(number).then(() => page.keyboard.press("Enter")).then(idle);
  await choose("2");
  assert.match(await text("message"), /^Line 4: found 80 cells/);
  assert.doesNotMatch(await text("verdict"), /Grade \d/);
  await choose("3");
  assert.equal(await grid(), CHAINED);
  await tools.paste("nothing at all");
  assert.deepEqual([await text("message"), await grid()], ["There is no puzzle in that text.", CHAINED]);
  await tools.press("Paste");
  assert.equal(await page.locator("#text").inputValue(), "");
}));

test("a link carries the puzzle with its rules, and a bad one stays text", () => visit("", {}, async ({ page, idle, press, grid, text }) => {
  await page.goto(`${ADDRESS}#puzzle=${SMALL}%20rules=latin+diagonal`);
  await idle();
  await press("Link");
  await page.getByText("The link is copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await visit(new URL(link).hash, {}, async other => assert.deepEqual([await other.grid(), await other.text("verdict")], [SMALL, await text("verdict")]));
  assert.match(await text("verdict"), /Rules: diagonal, latin/);

  await page.goto(`${ADDRESS}#puzzle=${HARD}%20rules=<img>%`);
  await idle();
  assert.match(await text("message"), /"<img>%" is not a rule/);
  assert.equal(await grid(), ".".repeat(81));
}));

test("printing gives the bare puzzle on one page, in black even in dark mode", () => visit(`#puzzle=${HARD}`, { colorScheme: "dark" }, async ({ page, press }) => {
  const colours = await page.evaluate(() => ["backgroundColor", "color"].map(name => getComputedStyle(document.body)[name]));
  assert.deepEqual(colours, ["rgb(22, 24, 28)", "rgb(236, 236, 236)"]);
  await press("5");
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await press("Print");
  assert.equal(await page.title(), "printed");
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.locator("main").isVisible(), await page.locator("#sheet").isVisible()], [false, true]);
  const sheet = decodeURIComponent(await page.locator("#sheet").getAttribute("src"));
  assert.equal(sheet.match(/<text[^>]*#000000/g).length, HARD.replaceAll(".", "").length);
  assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 1);
}));
