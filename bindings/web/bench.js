// Times grading and explaining each puzzle of some lists: node bench.js LIST...
import { readFileSync } from "node:fs";
import { grade, initSync, walkthrough } from "./dist/sudograde.js";

const MOST_PUZZLES = 400;

initSync({ module: readFileSync(new URL("dist/sudograde_bg.wasm", import.meta.url)) });
for (const list of process.argv.slice(2)) {
  const lines = readFileSync(list, "utf8").split("\n").filter(line => line && !line.startsWith("#"));
  const sample = lines.filter((_, index) => index % Math.ceil(lines.length / MOST_PUZZLES) === 0);
  const times = sample.map(line => {
    const start = performance.now();
    grade(line);
    walkthrough(line);
    return performance.now() - start;
  });
  const [first] = times;
  times.sort((a, b) => a - b);
  const figures = [first, times[times.length >> 1], times[times.length - 1]].map(time => time.toFixed(1));
  console.log(`${list}: ${times.length} puzzles; first ${figures[0]} ms, median ${figures[1]} ms, slowest ${figures[2]} ms`);
}
