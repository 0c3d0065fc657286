// Makes the calls that standard input lists, as [function, arguments], to the WebAssembly.
import { readFileSync } from "node:fs";
import * as sudograde from "../../bindings/web/dist/sudograde.js";

sudograde.initSync({ module: readFileSync(new URL("../../bindings/web/dist/sudograde_bg.wasm", import.meta.url)) });
const calls = JSON.parse(readFileSync(0, "utf8"), (key, value) => (key === "seed" ? BigInt(value) : value));
console.log(JSON.stringify(calls.map(([name, args]) => sudograde[name](...args))));
