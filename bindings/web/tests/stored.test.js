// What the page of each earlier release stored.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { visit } from "./browser.js";

for (const [version, place] of [["v2", "sessionStorage"], ["v3", "localStorage"]]) {
  test(`a link of ${version} opens, and a game that it stored goes on`, async () => {
    const games = readFileSync(new URL(`../../../tests/it/stored/${version}/games.json`, import.meta.url), "utf8");
    for (const { hash, storage, givens, played } of JSON.parse(games)) {
      await visit(hash, {}, async ({ grid }) => assert.equal(await grid(), givens));
      const prepare = context => context.addInitScript(([name, items]) => Object.assign(globalThis[name], items), [place, storage]);
      await visit(hash, { prepare }, async ({ page, grid, press }) => {
        assert.equal(await grid(), played);
        await press("Undo");
        assert.equal(await grid(), givens);
        await press("Games");
        assert.equal(await page.getByRole("listitem").count(), 1);
      });
    }
  });
}
