// A pasted text, and the choice among its records. The choice is part of the tab's history.
import { byId, counted } from "./dom.js";
import { call } from "./engine.js";
import { newDraft } from "./game.js";
import { open, show } from "./session.js";
import { load, save } from "./store.js";
import { describe, type Reading } from "./sudograde.js";
import { say, task } from "./tasks.js";

/** The most characters that a paste may have. */
const LONGEST_PASTE = 2_000_000;

let pasted = load<Reading>("pasted", () => sessionStorage);

export function drawRecords(): void {
  const record: number | undefined = history.state?.record;
  const count = record === undefined ? 0 : (pasted?.records.length ?? 0);
  byId("records").hidden = count < 2;
  byId("record-count").textContent = String(count);
  Object.assign(byId("record"), { max: count, value: (record ?? 0) + 1 });
}

async function openRecord(index: number): Promise<void> {
  const record = pasted?.records[index];
  if (!record) throw new Error("there is no such puzzle in the text");
  if (record.text === null) {
    show(newDraft(), { record: index });
    throw new Error(`line ${record.line}: ${record.error}`);
  }
  await open(describe(record.text), { record: index });
  const skipped = pasted?.skipped_lines ?? [];
  const note = skipped.length ? `Skipped ${counted(skipped.length, "line")}, from line ${skipped[0]}.` : "";
  say([record.label.length < record.text.length ? record.label : "", note].join(" ").trim());
}

export function chooseRecord(): Promise<void> {
  return task("Reading", () => openRecord(byId<HTMLInputElement>("record").valueAsNumber - 1));
}

export function paste(text: string): Promise<void> {
  return task("Reading", async () => {
    if (text.length > LONGEST_PASTE) throw new Error("that is over two million characters: use the command line for so long a list");
    const reading = await call("read", text);
    if (!reading.records.length) throw new Error("there is no puzzle in that text");
    save("pasted", (pasted = reading), () => sessionStorage);
    await openRecord(0);
  });
}
