// Serves dist/ on localhost, under a folder as many hosts do.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

const server = createServer(async (request, response) => {
  const name = /^\/sudoku\/([\w.]*)$/.exec(request.url)?.[1].replace(/^$/, "index.html");
  const body = await readFile(`dist/${name}`).catch(() => null);
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name ?? "")] ?? "text/plain", Connection: "close" }).end(body);
});
await new Promise(ready => server.unref().listen(0, "127.0.0.1", ready));
export const ADDRESS = `http://127.0.0.1:${server.address().port}/sudoku/`;

export const HARD = ".7.9....2.4.1....6..6....3.......8....9.2.5.......1.9.2..3.5.1.1.8...........7..3";
export const SMALL = "1....2....4...23";
export const CHAINED = "596421738417...5.23825.7.148.374.1.97.9...48.1.4...3.7.3.8.4.7..4..728.3.78.3..4.";

export function onPath(program) {
  return execFileSync("which", [program], { encoding: "utf8" }).trim();
}
