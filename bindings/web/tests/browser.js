// Opens the page in Chromium.
import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { ADDRESS, onPath } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const LAUNCH = {
  executablePath: onPath("chromium"),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
};
const browser = await chromium.launch(LAUNCH);
after(() => browser.close());

/** A new tab at this address, and the means to use it. It adds what goes wrong to `faults`. */
async function openTab(context, hash, options, faults) {
  const page = await context.newPage();
  const questions = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", error => faults.push(error));
  page.on("console", message => message.type() === "error" && faults.push(message.text()));
  page.on("dialog", dialog => (questions.push(dialog.message()), dialog.accept()));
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
  const labels = () => page.locator("[data-place]").evaluateAll(cells => cells.map(it => it.ariaLabel));
  const text = id => page.locator(`#${id}`).innerText();
  const paste = async pasted => {
    await press("Paste");
    await page.locator("#text").fill(pasted);
    await press("Read it");
  };
  const finishByHints = async () => {
    while ((await grid()).includes(".")) {
      if (await text("hint") === "Hint") for (const name of ["Hint", "More", "More"]) await press(name);
      await press("Apply");
    }
  };
  await page.goto(ADDRESS + hash);
  await idle();
  return { page, questions, idle, press, cell, places, grid, labels, text, paste, finishByHints, newTab: other => openTab(context, other, options, faults) };
}

/**
 * Runs a test on a fresh page, which must throw nothing and ask nothing of another host. With a
 * `profile`, a whole browser is started on that folder, and closed afterwards.
 */
export async function visit(hash, { profile, prepare, ...options }, use) {
  const settings = { permissions: ["clipboard-read", "clipboard-write"], ...options };
  const context = await (profile ? chromium.launchPersistentContext(profile, { ...LAUNCH, ...settings }) : browser.newContext(settings));
  const faults = [];
  context.on("request", request => request.url().startsWith(ADDRESS) || request.url().startsWith("blob:") || faults.push(request.url()));
  try {
    await prepare?.(context);
    await use(await openTab(context, hash, options, faults));
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}
