// Entering a puzzle, with slips, by touch on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../node.js";
import { PHONE, visit } from "./browser.js";
import { HARD, SMALL } from "./server.js";

const cagesOf = (map, sums) => [...new Set(map)].map((name, index) => [[...map].flatMap((own, place) => (own === name ? [place] : [])), sums[index]]);
const SMALL_CAGES = cagesOf("ABBCABDCEFDDEFGG", [3, 8, 6, 8, 7, 3, 5]);

async function emptyKiller({ page, press }, size) {
  await press("New");
  await page.getByLabel("Size").selectOption(size);
  await page.getByLabel("killer", { exact: true }).check();
  await press("Empty grid");
}

async function drawCage({ cell, press }, cells, total) {
  for (const place of cells) await cell(place).tap();
  for (const digit of String(total)) await press(digit);
  await press("Set cage");
}

/** One finger's way through the middles of these cells, with no event in between. */
async function drag({ page, cell }, places) {
  const touch = await page.context().newCDPSession(page);
  for (const [index, place] of places.entries()) {
    const { x, y, width, height } = await cell(place).boundingBox();
    await touch.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const cageOf = label => /cage \d+ of (.*)/.exec(label)?.[1];

test("a sum that is one too high is kept, its suspects are marked, and one tap mends it", () => visit("", PHONE, async tab => {
  const { page, idle, places, text } = tab;
  await emptyKiller(tab, "4");
  for (const [index, [cells, total]] of SMALL_CAGES.entries()) await drawCage(tab, cells, total + (index === 0));
  assert.match(await text("repairs"), /must total 40, but they total 41/);
  assert.doesNotMatch(await text("verdict"), /given/);
  const marked = await places("fault");
  assert.ok(marked.includes(0) && marked.includes(4) && marked.length < 16, String(marked));
  await page.getByRole("button", { name: /the 4 cage at r1c1 to 3/ }).tap().then(idle);
  assert.match(await text("verdict"), /^Grade 1/);
  assert.match(decodeURIComponent(page.url()), /cages=ABBCABDCEFDDEFGG:3-8-6-8-7-3-5/);
}));

test("a cage that is tapped takes a new sum, and an impossible one gets a warning", () => visit("", PHONE, async tab => {
  const { press, cell, labels, text } = tab;
  await emptyKiller(tab, "4");
  await drawCage(tab, [0, 4], 19);
  assert.match(await text("warning"), /cannot make 19: with 2 cells it makes 3 to 7/);
  for (const [cells, total] of SMALL_CAGES.slice(1)) await drawCage(tab, cells, total);
  await drawCage(tab, [4], 3);
  assert.deepEqual([cageOf((await labels())[0]), cageOf((await labels())[15])], ["2 cells that make 3", "2 cells that make 5"]);
  await cell(3).tap();
  await press("Erase");
  assert.equal(cageOf((await labels())[7]), undefined);
  await press("Undo");
  await press("Grade");
  assert.match(await text("verdict"), /^Grade 1[^]*Rules: killer\./);
}));

test("a pasted killer with a wrong sum, or two swapped, is a draft that can be mended", () => visit("", PHONE, async ({ page, idle, paste, labels, text }) => {
  const { rules } = generate({ rules: "killer", band: "medium", seed: 1 });
  const [map, [first, second, ...rest]] = [rules.split(":")[0], rules.split(":")[1].split("-")];
  for (const [slip, edit] of [[[first - 1, second], `${first - 1} cage at r1c1 to ${first}`], [[second, first], `Swap the sums of the ${second} cage at r1c1`]]) {
    await paste(`${map}:${[...slip, ...rest].join("-")}`);
    assert.ok((await labels()).every(cageOf));
    await page.getByRole("button", { name: edit }).tap().then(idle);
    assert.match(await text("verdict"), /^Grade [23]/);
    assert.ok(decodeURIComponent(page.url()).includes(rules));
  }
}));

test("a fast drag takes each cell on its way, and a neighbour loses only what it covers", () => visit("", PHONE, async tab => {
  const { page, idle, press, places, labels } = tab;
  await emptyKiller(tab, "9");
  await drawCage(tab, [4, 5, 6], 15);
  await drag(tab, [0, 4]);
  assert.deepEqual(await places("chosen"), [0, 1, 2, 3, 4]);
  for (const digit of "25") await press(digit);
  // The next drag sets that cage, and going back lets a cell go.
  await drag(tab, [9, 36, 27]);
  assert.deepEqual((await labels()).slice(3, 8).map(cageOf), [...Array(2).fill("5 cells that make 25"), ...Array(2).fill("2 cells that make 15"), undefined]);
  await page.reload().then(idle);
  assert.deepEqual(await places("chosen"), [9, 18, 27]);
  await press("Zoom");
  assert.ok((await page.locator("#board").boundingBox()).width > 500);
}));

test("Backspace takes back what was typed", () => visit("", PHONE, async ({ page, cell, grid }) => {
  await cell(0).tap();
  for (const key of ["5", "4", "Backspace", "3"]) await page.keyboard.press(key);
  assert.equal((await grid()).slice(0, 3), "53.");
  for (const key of ["Backspace", "Backspace"]) await page.keyboard.press(key);
  assert.equal(await grid(), ".".repeat(81));
}));

test("every improper puzzle is offered its repairs, and Back returns to it", () => visit("", PHONE, async ({ page, idle, paste, grid, text }) => {
  for (const broken of [`77${HARD.slice(2)}`, "12343412.1.3.3.1", "12.....3..4....."]) {
    await paste(broken);
    await page.locator("#repairs button").first().tap().then(idle);
    assert.match(await text("verdict"), /^Grade \d/);
    await page.goBack().then(idle);
    assert.equal(await grid(), broken);
  }
}));

test("an empty jigsaw is not offered", () => visit("", PHONE, async ({ page, press }) => {
  await press("New");
  await page.getByLabel("jigsaw").check();
  assert.equal(await page.getByRole("button", { name: "Empty grid" }).count(), 0);
}));

test("each paste keeps its own records, and a bad one its reason", () => visit("", PHONE, async ({ page, idle, paste, grid, text }) => {
  await paste(`${HARD.slice(1)}\n${HARD}`);
  await paste(`${SMALL}\n...3...11..44.1.\n${SMALL}`);
  await page.goBack().then(idle);
  await page.reload().then(idle);
  assert.match(await text("message"), /^Line 1: found 80 cells/);
  assert.equal(await text("record-count"), "2");
  await page.locator("#record").fill("2").then(() => page.keyboard.press("Enter")).then(idle);
  assert.equal(await grid(), HARD);
}));
