// The module for Node.js, which is ready as soon as it is imported.
import { readFileSync } from "node:fs";
import { initSync } from "./dist/sudograde.js";

export * from "./dist/sudograde.js";
export { default } from "./dist/sudograde.js";

initSync({ module: readFileSync(new URL("dist/sudograde_bg.wasm", import.meta.url)) });
