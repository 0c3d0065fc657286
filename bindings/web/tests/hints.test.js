// A hint on the board, one step at a time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../node.js";
import { PHONE, visit } from "./browser.js";
import { CHAINED, HARD, SMALL } from "./server.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };
const linkTo = ({ text }) => `#puzzle=${encodeURIComponent(text)}`;
const KILLER = linkTo(generate({ rules: "killer", grade: [5, 8], seed: 1 }));
const marksOf = label => /pencilmarks ([^,]*)/.exec(label)?.[1];

async function wholeHint(press) {
  for (const name of ["Hint", "More", "More"]) await press(name);
}

/** How far each stroke and ring is from the nearest pencilmark's middle, as a part of a cell. */
const misses = page => page.evaluate(() => {
  const middle = element => (({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2])(element.getBoundingClientRect());
  const marks = [...document.querySelectorAll("#board i")].filter(it => it.textContent).map(middle);
  const signs = [...document.querySelectorAll('#signs circle[stroke*="9a5b00"], #signs path[stroke*="c41a1a"]')].map(middle);
  const side = document.querySelector("[data-place]").offsetWidth;
  return signs.map(([x, y]) => Math.min(...marks.map(mark => Math.hypot(mark[0] - x, mark[1] - y))) / side);
});

test("the signs fall on the board's own pencilmarks, at every size and in a killer", async () => {
  const requests = [{ size: 4, rules: "killer" }, { size: 6, rules: "killer", grade: 2 }, { rules: "killer", grade: 2 }, { size: 6, grade: 4 }, { size: 12, grade: 4 }];
  const positions = requests.map(request => linkTo(generate({ ...request, practice: true, seed: 1 })));
  for (const hash of [`#puzzle=${CHAINED}`, ...positions]) {
    await visit(hash, {}, async ({ page, press }) => {
      await wholeHint(press);
      const all = await misses(page);
      assert.ok(all.length > 0 && all.every(miss => miss < 0.05), `${hash} ${all}`);
      assert.equal(await page.locator("#panel img").count(), 0);
    });
  }
});

test("Next and Back go through the steps, with the board and the words in view, and Apply makes one", () => visit(KILLER, SMALL_PHONE, async ({ page, press, labels, text, places }) => {
  await wholeHint(press);
  const count = Number(/^Step 1 of (\d+): /.exec(await text("advice"))[1]);
  assert.ok(count > 2);
  for (let step = 1; step < count; step += 1) {
    const [board, words] = await Promise.all(["#frame", "#advice"].map(it => page.locator(it).boundingBox()));
    assert.ok(board.y >= -1 && words.y + words.height <= 554, JSON.stringify([board, words]));
    assert.ok(await page.locator("#advice").evaluate(it => it.scrollHeight <= it.clientHeight), await text("advice"));
    await press("Next");
  }
  await page.getByRole("button", { name: "Next" }).tap({ force: true });
  assert.match(await text("advice"), new RegExp(`^Step ${count} of`));
  for (let step = 1; step < count; step += 1) await press("Back");
  const [before, targets] = [(await labels()).map(marksOf), await places("target")];
  await press("Apply");
  assert.match(await text("advice"), /^Step 2 of/);
  await press("Put the hint away");
  const changed = (await labels()).map(marksOf).flatMap((marks, place) => (marks === before[place] ? [] : [place]));
  assert.deepEqual(changed, targets);
}));

test("a zoomed board goes to the step", () => visit(KILLER, SMALL_PHONE, async ({ page, press }) => {
  await press("Zoom");
  await wholeHint(press);
  for (let step = 0; step < 2; step += 1) {
    const [frame, cells] = await Promise.all(["#frame", "#board .involved"].map(it => page.locator(it).evaluateAll(all => all.map(own => own.getBoundingClientRect().toJSON()))));
    const [x, y] = [["left", "right"], ["top", "bottom"]].map(([start, end]) => (Math.min(...cells.map(it => it[start])) + Math.max(...cells.map(it => it[end]))) / 2);
    assert.ok(frame[0].left < x && x < frame[0].right && frame[0].top < y && y < frame[0].bottom);
    await press("Next");
  }
}));

test("a hint stays through further taps and other moves, until it is used or false", () => visit(`#puzzle=${HARD}`, PHONE, async ({ page, press, cell, grid, text, places }) => {
  await cell(0).tap();
  await press("5");
  await press("Hint");
  const { x, y, width, height } = await page.locator("#hint").boundingBox();
  for (let taps = 0; taps < 4; taps += 1) await page.touchscreen.tap(x + width / 2, y + height / 2);
  const [words, [target]] = [await text("advice"), await places("target")];
  assert.ok(/single, score/.test(words) && await grid() === `5${HARD.slice(1)}`, words);
  await cell(2).tap();
  await press("3");
  assert.equal(await text("advice"), words);
  for (const name of ["Undo", "Undo"]) await press(name);
  assert.deepEqual([await text("advice"), await page.locator("#signs *").count()], ["", 0]);
  await press("Redo");
  await cell(target).tap();
  await press(/is (\d)/.exec(words)[1]);
  assert.equal(await text("advice"), "");
}));

test("mending one wrong entry leaves the others flagged", () => visit(`#puzzle=${SMALL}`, PHONE, async ({ press, cell, places, text }) => {
  for (const [place, digit] of [[1, "3"], [12, "1"]]) await cell(place).tap().then(() => press(digit));
  await press("Hint");
  assert.deepEqual(await places("fault"), [1, 12]);
  await press("4");
  assert.deepEqual(await places("fault"), [1]);
  assert.doesNotMatch(await text("advice"), /r4c1/);
}));

test("the signs follow dark mode", async () => {
  const inks = [];
  for (const colorScheme of ["light", "dark"]) {
    await visit(`#puzzle=${CHAINED}`, { colorScheme }, async ({ page, press }) => {
      await wholeHint(press);
      inks.push(await page.locator('#signs path[stroke*="000000"]').first().evaluate(it => getComputedStyle(it).stroke));
    });
  }
  assert.deepEqual(inks, ["rgb(0, 0, 0)", "rgb(236, 236, 236)"]);
});
