// A program written against the second release's WebAssembly, and what its page stored.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as sudograde from "../../../../bindings/web/dist/sudograde.js";
import { visit } from "../../../../bindings/web/tests/browser.js";

const SMALL = "...3...11..44.1.";
const stored = name => JSON.parse(readFileSync(new URL(`stored/${name}`, import.meta.url), "utf8"));

sudograde.initSync({ module: readFileSync("dist/sudograde_bg.wasm") });

test("each function keeps its results", () => {
  for (const { name, args, result } of stored("calls.json")) {
    const now = sudograde[name](...args);
    for (const key of Object.keys(result)) assert.deepEqual(now[key], result[key], `${name} ${key}`);
  }
  assert.match(sudograde.picture(SMALL), /<svg/);
  assert.match(sudograde.walkthrough(SMALL), /<html/);
  assert.ok(sudograde.patterns().includes("w-wing"));
});

test("the functions can be given to map", () => {
  for (const name of ["read", "describe", "solve", "grade", "steps", "picture", "walkthrough"]) {
    assert.deepEqual([SMALL, SMALL].map(sudograde[name])[1], sudograde[name](SMALL));
  }
});

test("hint and generate take what they took", () => {
  for (const level of [undefined, null, 1, "2", 3]) {
    const { mistakes, steps, text, svg } = sudograde.hint(SMALL, level, { cells: Array(16).fill(0) });
    assert.ok(!mistakes.length && steps[0].houses.length && text && svg.includes("<svg"));
  }
  for (const request of [
    undefined,
    null,
    { seed: 2 ** 60, size: 6, rules: "jigsaw", band: "easy", symmetry: "mirror", time_limit: 1e300 },
    { grade: [2, 3], technique: "naked-pair", rules: undefined, pattern: null, time_limit: Infinity },
    { grade: 8, pattern: "skyscraper" },
  ]) {
    assert.equal(sudograde.grade(sudograde.generate(request)).status, "unique");
  }
});

test("its links open, and a game that it stored goes on", async () => {
  for (const { hash, storage, givens, played } of stored("games.json")) {
    await visit(hash, {}, async ({ page, idle, grid, press }) => {
      assert.equal(await grid(), givens);
      await page.context().addInitScript(items => Object.assign(sessionStorage, items), storage);
      await page.reload();
      await idle();
      assert.equal(await grid(), played);
      await press("Undo");
      assert.equal(await grid(), givens);
    });
  }
});
