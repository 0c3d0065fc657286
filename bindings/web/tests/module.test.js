// The WebAssembly module, against the command line.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as sudograde from "../dist/sudograde.js";

const BINARY = process.env.SUDOGRADE ?? "../../target/release/sudograde";
const CORPORA = process.env.SUDOGRADE_CORPORA;
const HARD = ".7.9....2.4.1....6..6....3.......8....9.2.5.......1.9.2..3.5.1.1.8...........7..3";

sudograde.initSync({ module: readFileSync("dist/sudograde_bg.wasm") });

function native(args, input = "") {
  const output = execFileSync(BINARY, [...args, "--format", "jsonl"], { input, encoding: "utf8" });
  return output.trim().split("\n").map(line => JSON.parse(line));
}

test("everything served is under 1 MB compressed", () => {
  const bytes = readdirSync("dist").reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
  assert.ok(bytes > 100_000 && bytes < 1_000_000, `${bytes} bytes`);
});

test("samples of each corpus get the native grades", { skip: !CORPORA && "needs SUDOGRADE_CORPORA" }, () => {
  const fields = ["status", "grade", "exact", "technique", "nesting", "effort", "solution"];
  const counts = {
    royle17: 300, "random-minimal": 300, top1465: 100, hardest1106: 15, "long-chains": 10, nesting: 20, nested: 15,
    "se-ratings": 100, variants: 200, "size-4": 20, "size-6": 20, "size-16": 6, "size-25": 1, "latin-9": 6,
  };
  for (const [name, count] of Object.entries(counts)) {
    const lines = readFileSync(`${CORPORA}/${name}.txt`, "utf8").trim().split("\n");
    const sample = lines.filter((_, index) => index % Math.floor(lines.length / count) === 0).map(line => {
      const [puzzle, rules] = line.split(" ");
      return puzzle + ({ variants: ` rules=${rules}`, "latin-9": " rules=latin" }[name] ?? "");
    });
    const expected = native(["batch", "--columns", fields.join()], sample.join("\n"));
    const graded = sample.map(sudograde.grade).map(report => Object.fromEntries(fields.map(field => [field, report[field]])));
    assert.deepEqual(graded, expected, name);
  }
});

test("steps, hints and new puzzles are the command line's", () => {
  assert.deepEqual(sudograde.steps(HARD).steps, native(["grade", "--steps", HARD])[0].steps);
  assert.deepEqual(sudograde.hint(HARD, 2).steps, native(["hint", "--level", "2", HARD])[0].steps);
  for (const [request, flags] of [
    [{ band: "hard" }, "--band hard"],
    [{ grade: [5, 7], symmetry: "mirror" }, "--grade 5..7 --symmetry mirror"],
    [{ pattern: "w-wing" }, "--pattern w-wing"],
    [{ size: 6, rules: "jigsaw", grade: 1 }, "--size 6 --rules jigsaw --grade 1"],
  ]) {
    const [{ puzzle, rules }] = native(["generate", "--seed", "3", ...flags.split(" ")]);
    assert.equal(sudograde.generate({ seed: 3, ...request }).text, rules ? `${puzzle} rules=${rules}` : puzzle);
  }
});

test("a described puzzle, and its text, are the same puzzle", () => {
  const large = sudograde.generate({ size: 12, band: "easy", seed: 1 }).cells;
  const [practice] = native(["generate", "--pattern", "aic", "--practice", "--seed", "1"]);
  for (const text of [
    HARD,
    "11..............",
    "a....b....d...bc",
    `${HARD} rules=diagonal+latin`,
    large.map(digit => digit || ".").join(" "),
    large.map(digit => (digit ? (digit - 1).toString(12) : ".")).join(""),
    practice.pencilmarks,
  ]) {
    const puzzle = sudograde.describe(text);
    assert.deepEqual(sudograde.describe(puzzle), puzzle);
    assert.deepEqual(sudograde.describe(puzzle.text), puzzle);
  }
});

test("a slip among the givens is among the faults", () => {
  const slips = [...HARD].flatMap((given, place) => {
    const report = sudograde.grade(`${HARD.slice(0, place)}${(Number(given) % 9 || 0) + 1}${HARD.slice(place + 1)}`);
    return report.status === "unsolvable" ? [[place, report]] : [];
  });
  assert.ok(slips.length > 5 && slips.every(([place, { faults, clues }]) => faults.includes(place) && faults.length < clues));
  assert.deepEqual(sudograde.grade("1..1..........1.").faults, [0, 3]);
  assert.deepEqual(sudograde.grade("12343412.1.3.3.1").faults, [8, 10, 12, 14]);
});

test("bad input is an error that names the cause, and spoils nothing after it", () => {
  for (const [call, message] of [
    [() => sudograde.grade(HARD.slice(1)), /found 80 cells/],
    [() => sudograde.grade(`${HARD}\n${HARD}`), /found 2 puzzles/],
    [() => sudograde.grade(), /invalid type: null/],
    [() => sudograde.grade({ cells: [1, 2, 3] }), /make no square/],
    [() => sudograde.grade({ cells: Array(16).fill(300) }), /300/],
    [() => sudograde.grade({ cells: Array(16).fill(0), marks: [] }), /as many lists/],
    [() => sudograde.read(7), /must be a string/],
    [() => sudograde.solve(".".repeat(81)), /more than one solution/],
    [() => sudograde.hint(HARD, 4), /level: .*one of `1`, `2`, `3`/],
    [() => sudograde.hint(HARD, 1, { cells: [] }), /found 0 cells/],
    [() => sudograde.hint(HARD, 1, { cells: Array(81).fill(1) }), /changes the given in r1c2/],
    [() => sudograde.generate({ grade: 11 }), /nearest possible are 10 and 12/],
    [() => sudograde.generate({ bnad: "easy" }), /unknown field `bnad`/],
    [() => sudograde.generate({ grade: 200, time_limit: 0.05 }), /time limit/],
  ]) {
    assert.throws(call, message);
  }
  assert.equal(sudograde.grade(HARD).grade, 4);
});

test("a puzzle or an answer may be cells, flat or in rows, in any kind of array", () => {
  const { cells } = sudograde.describe(HARD);
  const rows = HARD.match(/.{9}/g).map(row => [...row].map(symbol => Number(symbol) || null));
  for (const source of [cells, Uint8Array.from(cells), Float64Array.from(cells), BigInt64Array.from(cells, BigInt), rows, rows.map(row => Int32Array.from(row)), { cells: rows }]) {
    assert.equal(sudograde.describe(source).text, HARD);
    assert.equal(sudograde.check(HARD, source).verdict, "unfinished");
  }
  const solution = sudograde.solve(HARD);
  const verdicts = [solution, solution.text, solution.cells.with(0, 1), solution.cells.with(0, 10), [1], "no", null].map(it => sudograde.check(HARD, it).verdict);
  assert.deepEqual(verdicts, ["solved", "solved", "wrong", "unreadable", "unreadable", "unreadable", "unreadable"]);
  for (const position of ["r1c1=9", rows]) assert.deepEqual(sudograde.hint(HARD, { position }), sudograde.hint(HARD, 3, position));
  assert.equal(sudograde.hint(HARD, { position: "r1c1=9" }).mistakes.length, 1);
  assert.equal(sudograde.hint(HARD).svg, null);
  assert.match(sudograde.hint(HARD, { svg: true }).svg, /^<svg/m);
  assert.deepEqual(sudograde.hint(HARD, { marks: "partial" }, "r1c1=38").steps, sudograde.hint(HARD, 3, rows).steps);
});

test("an error has a code, and a huge array is refused before it is read", () => {
  const untouched = new Proxy(Array(10_000_000), { get: (array, key) => (key === "length" ? array.length : assert.fail("read")) });
  const circle = { cells: [] };
  circle.cells.push(circle);
  for (const [call, code, message = /./] of [
    [() => sudograde.grade(untouched), "invalid", /too large/],
    [() => sudograde.grade({ cells: new Uint8Array(10_000_000) }), "invalid", /too large/],
    [() => sudograde.grade(circle), "invalid", /not plain data/],
    [() => sudograde.grade([[1, 2, 3, 4, 0], [0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]), "invalid", /rows/],
    [() => sudograde.solve(".".repeat(81)), "multiple"],
    [() => sudograde.walkthrough("12.....3..4....."), "unsolvable"],
    [() => sudograde.generate({ grade: 11 }), "impossible"],
    [() => sudograde.generate({ size: 4, count: 1000, jobs: 2 }), "unfinished"],
    [() => sudograde.generate({ bnad: "easy" }), "unknown-option"],
  ]) {
    assert.throws(call, error => error instanceof Error && error.code === code && message.test(error.message));
  }
});
