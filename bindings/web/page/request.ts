// The form that asks for a new puzzle.
import { byId } from "./dom.js";
import { type Band, patterns, type Request } from "./sudograde.js";

/** The page has a Cancel button, so it can wait far longer than a script should. */
export const TIME_LIMIT = 15 * 60;

const form = byId<HTMLFormElement>("request");

export function fillRequestForm(): void {
  const sizes = Array.from({ length: 22 }, (_, index) => index + 4);
  byId("sizes").append(...sizes.map(size => new Option(`${size}×${size}`, String(size), size === 9, size === 9)));
  byId("patterns").append(...patterns().map(name => new Option(name, `pattern ${name}`)));
  form.onchange = () => {
    const isByGrade = new FormData(form).get("difficulty") === "grade";
    byId("by-grade").hidden = byId<HTMLInputElement>("wanted-grade").disabled = !isByGrade;
    // Regions cannot be drawn, so an empty jigsaw needs its map.
    const { rules = "" } = readRequestForm();
    byId("empty").hidden = rules.includes("jigsaw") && !rules.includes("regions=");
  };
}

export function readRequestForm(): Request & { size: number } {
  const data = new FormData(form);
  const [kind, name] = String(data.get("difficulty")).split(" ");
  return {
    size: Number(data.get("size")),
    rules: data.getAll("rule").map(rule => String(rule).trim()).filter(Boolean).join("+") || undefined,
    band: kind === "band" ? (name as Band) : undefined,
    grade: kind === "grade" ? Number(data.get("grade")) : undefined,
    pattern: kind === "pattern" ? name : undefined,
    time_limit: TIME_LIMIT,
  };
}
