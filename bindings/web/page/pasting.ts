// A pasted text, and the choice among its records. The choice is part of the tab's history.
import { byId, counted, sentence } from "./dom.js";
import { call } from "./engine.js";
import { newDraft } from "./game.js";
import { open, show } from "./session.js";
import { load, remove, save } from "./store.js";
import { describe, type Reading } from "./sudograde.js";
import { say, task } from "./tasks.js";

/** The most characters that a paste may have. */
const LONGEST_PASTE = 2_000_000;
/** Back can choose among the records of so many pastes. */
const MOST_KEPT = 5;

/** Which paste a place in the history shows, from 1, and which of its records. */
interface Choice {
  list: number;
  record: number;
}

const inTab = (): Storage => sessionStorage;
let recalled: { list: number; reading?: Reading } | undefined;

function readingOf(list: number): Reading | undefined {
  if (recalled?.list !== list) recalled = { list, reading: load<Reading>(`paste ${list}`, inTab) };
  return recalled.reading;
}

function choice(): Choice {
  return { list: 0, record: 0, ...history.state };
}

export function drawRecords(): void {
  const { list, record } = choice();
  const count = readingOf(list)?.records.length ?? 0;
  byId("records").hidden = count < 2;
  byId("record-count").textContent = String(count);
  Object.assign(byId("record"), { max: count, value: record + 1 });
}

/** Says what is wrong with the chosen record, or else its label. */
export function tellOfRecord(): void {
  const reading = readingOf(choice().list);
  const record = reading?.records[choice().record];
  if (!reading || !record) return;
  if (record.text === null) return say(sentence(`line ${record.line}: ${record.error}`));
  const skipped = reading.skipped_lines;
  const note = skipped.length ? `Skipped ${counted(skipped.length, "line")}, from line ${skipped[0]}.` : "";
  say([record.label.length < record.text.length ? record.label : "", note].join(" ").trim());
}

async function openRecord(chosen: Choice): Promise<void> {
  const record = readingOf(chosen.list)?.records[chosen.record];
  if (!record) throw new Error("there is no such puzzle in the text");
  if (record.text === null) show(newDraft(), chosen);
  else await open(describe(record.text), chosen);
  tellOfRecord();
}

export function chooseRecord(): Promise<void> {
  return task("Reading", () => openRecord({ list: choice().list, record: byId<HTMLInputElement>("record").valueAsNumber - 1 }));
}

export function paste(text: string): Promise<void> {
  return task("Reading", async () => {
    if (text.length > LONGEST_PASTE) throw new Error("that is over two million characters: use the command line for so long a list");
    const reading = await call("read", text);
    if (!reading.records.length) throw new Error("there is no puzzle in that text");
    const list = (load<number>("pastes", inTab) ?? 0) + 1;
    remove(`paste ${list - MOST_KEPT}`, inTab);
    save("pastes", list, inTab);
    save(`paste ${list}`, reading, inTab);
    await openRecord({ list, record: 0 });
  });
}
