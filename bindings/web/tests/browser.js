// Serves dist/ on localhost, under a folder as many hosts do, and opens it in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const server = createServer(async (request, response) => {
  const name = /^\/sudoku\/([\w.]*)$/.exec(request.url)?.[1].replace(/^$/, "index.html");
  const body = await readFile(`dist/${name}`).catch(() => null);
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name ?? "")] ?? "text/plain" }).end(body);
});
await new Promise(ready => server.listen(0, "127.0.0.1", ready));
export const ADDRESS = `http://127.0.0.1:${server.address().port}/sudoku/`;

const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(() => browser.close().then(() => server.close()));

/** Runs a test on a fresh page, which must throw nothing and ask nothing of another host. */
export async function visit(hash, options, use) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const [page, faults] = [await context.newPage(), []];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", error => faults.push(error));
  page.on("console", message => message.type() === "error" && faults.push(message.text()));
  context.on("request", request => request.url().startsWith(ADDRESS) || faults.push(request.url()));
  const idle = async () => {
    await page.getByRole("gridcell", { includeHidden: true }).first().waitFor({ state: "attached" });
    await page.locator("#busy[hidden]").waitFor({ state: "attached" });
  };
  const press = async name => {
    await page.getByRole("button", { name, exact: true })[options.hasTouch ? "tap" : "click"]();
    await idle();
  };
  const cell = place => page.locator(`[data-place="${place}"]`);
  const places = name => page.locator(`#board .${name}`).evaluateAll(cells => cells.map(it => Number(it.dataset.place)));
  const grid = () => page.locator("[data-place]").evaluateAll(cells => cells.map(it => it.firstChild.nodeValue ?? ".").join(""));
  const text = id => page.locator(`#${id}`).innerText();
  await page.goto(ADDRESS + hash);
  await idle();
  await use({ page, idle, press, cell, places, grid, text });
  assert.deepEqual(faults, []);
  await context.close();
}
