// A game is never lost.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { find } from "linkifyjs";
import { visit } from "./browser.js";
import { ADDRESS, CHAINED, HARD, SMALL } from "./server.js";

const PLAYED = `5${HARD.slice(1)}`;

test("a game comes back, with its marks and undo, after the browser was closed", async () => {
  const profile = mkdtempSync(join(tmpdir(), "profile-"));
  let before;
  await visit(`#puzzle=${HARD}`, { profile }, async ({ page, labels }) => {
    for (const key of ["5", "ArrowRight", "ArrowRight", "p", "1", "3"]) await page.keyboard.press(key);
    before = await labels();
  });
  await visit("", { profile }, async ({ press, grid, labels }) => {
    assert.deepEqual([await grid(), await labels()], [PLAYED, before]);
    for (let moves = 0; moves < 3; moves += 1) await press("Undo");
    assert.equal(await grid(), HARD);
    await press("Redo");
    assert.equal(await grid(), PLAYED);
  });
  rmSync(profile, { recursive: true });
});

test("editing, pasting and Back keep the game, and the list leads back to it", () => visit(`#puzzle=${HARD}`, {}, async ({ page, idle, press, grid, paste }) => {
  await press("5");
  await press("Edit");
  assert.equal(await grid(), HARD);
  await press("Grade");
  assert.equal(await grid(), PLAYED);
  await paste(SMALL);
  await paste(HARD);
  assert.equal(await grid(), PLAYED);
  await page.goBack().then(idle);
  assert.equal(await grid(), SMALL);
  await press("Games");
  assert.equal(await page.locator("#game-list li img").count(), 2);
  await page.getByText(/This browser (may clear|has agreed)/).waitFor();
  await page.getByRole("button", { name: /^9×9 hard, 1 of 59 filled/ }).click().then(idle);
  assert.equal(await grid(), PLAYED);
  await press("Games");
  await page.getByRole("button", { name: /^Remove 4×4/ }).click();
  assert.equal(await page.getByRole("listitem").count(), 1);
}));

test("two tabs keep each other's games, and each other's moves in one game", () => visit(`#puzzle=${HARD}`, {}, async first => {
  const [other, same] = [await first.newTab(`#puzzle=${SMALL}`), await first.newTab(`#puzzle=${HARD}`)];
  await first.press("5");
  await other.press("4");
  await same.cell(2).click();
  await same.press("3");
  await first.cell(4).click();
  await first.press("6");
  await same.page.close({ runBeforeUnload: true });
  for (const [tab, expected] of [[first, `57396${HARD.slice(5)}`], [other, `14${SMALL.slice(2)}`]]) {
    await tab.page.reload().then(tab.idle);
    assert.equal(await tab.grid(), expected);
  }
}));

test("where storage is refused or full, the page says so and plays on", async () => {
  const refuse = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
  const fill = () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); });
  for (const script of [refuse, fill]) {
    await visit(`#puzzle=${HARD}`, { prepare: context => context.addInitScript(script) }, async ({ page, idle, press, grid, paste }) => {
      await press("5");
      await paste(SMALL);
      await page.goBack().then(idle);
      assert.equal(await grid(), PLAYED);
      assert.ok(await page.getByText("storage is full or turned off").isVisible());
    });
  }
});

test("a link survives a chat program, and so does an old one that lost its dots", () => visit("", {}, async ({ page, idle, press, grid, paste }) => {
  for (const [puzzle, rules] of [[CHAINED, ""], ["...3...11..44.1.", ""], [".1.3...11..44...", " rules=latin+diagonal"], ["12..............", ""]]) {
    await paste(puzzle + rules);
    await press("Link");
    await page.getByText("The link is copied.").waitFor();
    const link = (await page.evaluate(() => navigator.clipboard.readText())).replace(ADDRESS, "https://example.org/");
    assert.deepEqual(find(`Try ${link}. Or (${link})`).map(it => it.href), [link, link]);
    const [old] = find(`https://example.org/#puzzle=${puzzle}`);
    for (const { href } of [{ href: link }, ...(puzzle === CHAINED ? [old] : [])]) {
      await paste(SMALL);
      await page.goto(ADDRESS + new URL(href).hash).then(idle);
      assert.equal(await grid(), puzzle);
    }
  }
}));

test("with no network, work can be cancelled and asked for again", () => visit(`#puzzle=${HARD}`, {}, async ({ page, press, text }) => {
  await page.context().setOffline(true);
  for (const [button, advice] of [["Cancel", ""], ["Hint", "Look at"]]) {
    await press("New");
    await page.getByLabel("Difficulty").selectOption("an exact grade");
    await page.locator("#wanted-grade").fill("200");
    await page.getByRole("button", { name: "Make one" }).click();
    await page.getByText("Making a puzzle…").waitFor();
    await press(button);
    assert.equal(await text("message"), "Stopped making a puzzle.");
    assert.ok((await text("advice")).startsWith(advice));
  }
}));

test("the page says that it is loading", () => visit("", {}, async ({ page, idle }) => {
  let release;
  await page.route("**/*.wasm", route => (release = () => route.continue()));
  await Promise.all([page.waitForRequest("**/*.wasm"), page.reload({ waitUntil: "commit" })]);
  await page.getByText("Loading…").waitFor();
  await release().then(idle);
  assert.ok(await page.getByText("Loading…").isHidden());
}));
