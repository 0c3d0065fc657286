// Builds the WebAssembly module and the page into dist/.
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { basename } from "node:path";

const MODULE = "target/wasm32-unknown-unknown/release/sudograde_web.wasm";
const VIEWER = "../../src/render/html";

/** @param {string} program @param {string[]} args */
function run(program, ...args) {
  execFileSync(program, args, { stdio: "inherit" });
}

rmSync("dist", { recursive: true, force: true });
run("cargo", "build", "--locked", "--release", "--target", "wasm32-unknown-unknown", "--target-dir", "target");
run("cargo", "run", "--locked", "--package", "glue", "--target-dir", "target", "--", MODULE, "dist");
run(process.execPath, "node_modules/typescript/bin/tsc");
for (const file of ["page/index.html", "page/style.css", "../../LICENSE", `${VIEWER}/viewer.js`, `${VIEWER}/viewer.css`]) {
  copyFileSync(file, `dist/${basename(file)}`);
}
