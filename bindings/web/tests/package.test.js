// The packed module, as an app outside the checkout gets it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { visit } from "./browser.js";
import { ADDRESS } from "./server.js";

const folder = mkdtempSync(join(tmpdir(), "app-"));
after(() => rmSync(folder, { recursive: true }));
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
const write = (name, text) => writeFileSync(join(folder, name), text);
const [example, forBundler] = [...readFileSync("../../docs/browser.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(it => it[1]);

write("package.json", '{"type": "module"}');
run("npm", "install", "--offline", "--no-audit", run("npm", "pack", resolve(".")).trim());

test("the docs' example runs in Node.js, and passes tsc", () => {
  write("example.js", example);
  assert.match(run("node", "example.js"), /^locked-candidates .+\nsolved\n$/s);
  write("example.ts", `${example}\nimport type { SudogradeError } from "sudograde";\nexport const code: SudogradeError["code"] = "invalid";\nhint(puzzle);\ngrade(new Uint8Array(16));`);
  run(resolve("node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "--target", "esnext", "example.ts");
});

test("it runs in a browser through a bundler", () => visit("", {}, async ({ page }) => {
  write("index.html", `<link rel="icon" href="data:,"><script type="module">${forBundler}</script>`);
  run(resolve("node_modules/.bin/vite"), "build", "--base", "./", "--assetsDir", ".");
  for (const name of readdirSync(join(folder, "dist"))) {
    const contentType = extname(name) === ".wasm" ? "application/wasm" : undefined;
    await page.route(`${ADDRESS}app/${name}`, route => route.fulfill({ path: join(folder, "dist", name), contentType }));
  }
  const [message] = await Promise.all([page.waitForEvent("console"), page.goto(`${ADDRESS}app/index.html`)]);
  assert.equal(message.text(), "beginner");
}));
