// The main paths in Firefox and WebKit, through WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ADDRESS, HARD, onPath } from "./server.js";

const ENGINES = {
  Firefox: [["geckodriver"], () => ({ "moz:firefoxOptions": { binary: onPath("firefox-esr"), args: ["-headless"] } })],
  WebKit: [["xvfb-run", "--auto-servernum", "WebKitWebDriver"], () => ({})],
};

async function freePort() {
  const server = createServer();
  await new Promise(ready => server.listen(0, "127.0.0.1", ready));
  const { port } = server.address();
  return new Promise(closed => server.close(() => closed(port)));
}

async function eventually(check) {
  for (let tries = 300; ; tries -= 1) {
    try {
      return await check();
    } catch (error) {
      if (!tries) throw error;
      await sleep(100);
    }
  }
}

for (const [name, [[program, ...args], capabilities]] of Object.entries(ENGINES)) {
  test(`a game is opened, played, kept, explained and made in ${name}`, async context => {
    const port = await freePort();
    const driver = spawn(program, [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
    context.after(() => process.kill(-driver.pid));
    let base = `http://127.0.0.1:${port}`;
    const send = async (path, body, method = body ? "POST" : "GET") => {
      const { value } = await (await fetch(base + path, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) })).json();
      assert.equal(value?.error, undefined, value?.message);
      return value;
    };
    await eventually(() => send("/status"));
    base += `/session/${(await send("/session", { capabilities: { alwaysMatch: capabilities() } })).sessionId}`;
    const run = script => send("/execute/sync", { script, args: [] });
    const shows = (selector, expected) => eventually(async () => assert.match(await run(`return document.querySelector('${selector}').textContent`), expected));
    const click = async selector => send(`/element/${Object.values(await send("/element", { using: "css selector", value: selector }))}/click`, {});
    const type = keys => send("/actions", { actions: [{ type: "key", id: "keys", actions: [...keys].flatMap(value => [{ type: "keyDown", value }, { type: "keyUp", value }]) }] });

    await send("/url", { url: `${ADDRESS}#puzzle=${HARD}` });
    await shows("#verdict", /Grade 4: hard/);
    await type("5");
    await click("#fill");
    await send("/url", { url: "about:blank" });
    await send("/url", { url: ADDRESS });
    await shows("#board", /^571 3 9/);
    await type("h");
    await shows("#advice", /Look at/);
    await click("#steps");
    await shows(".steps > .shown", /The start/);
    await type("h");
    await shows(".steps > .shown", /locked-candidates/);
    await click("#walk [autofocus]");
    await click("#new");
    await click('[value="make"]');
    await shows("#verdict", /Grade 1: easy/);
    await send("/back", {});
    await shows("#verdict", /Grade 4: hard/);
    await send("", undefined, "DELETE");
  });
}
