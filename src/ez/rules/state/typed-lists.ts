import { type Line, line } from "../../../core/text.ts";
import type { Band } from "./records.ts";
import { spanOf } from "./tracks.ts";

const BULLET = /^(?:[-*+•–—]|\d+[.)])(?:\s+|$)/u;
const BAND = /^([-−]?\d+)(?:\s*(?:[-–—]|\.\.)\s*([-−]?\d+))?(?:\s*:\s*|\s+|$)(.*)$/u;

function linesIn(text: string): string[] {
  return text.split(/[\r\n\u2028\u2029]/).flatMap((entry) => entry.trim() || []);
}

/** The names in a pasted list, one to a line, without bullets, numbering or repeats. A lone name is kept as typed. */
export function namesIn(text: string): string[] {
  const lines = linesIn(text);
  const names = lines.length > 1 ? lines.flatMap((entry) => entry.replace(BULLET, "") || []) : lines;
  const keys = names.map((name) => name.toLowerCase());
  return names.filter((name, index) => keys.indexOf(name.toLowerCase()) === index);
}

/** Reads bands typed one to a line, as in `1-3 shaken`, or names the line that is not one. */
export function readBands(text: string): Band[] | Line {
  const bands: Band[] = [];
  for (const entry of linesIn(text)) {
    const [, from, to = from, name = ""] = BAND.exec(entry) ?? [];
    if (!from || !to) return line("ez.state.fault.notBand", { text: entry });
    bands.push({ from: Number(from.replace("−", "-")), to: Number(to.replace("−", "-")), name });
  }
  return bands.sort((a, b) => a.from - b.from);
}

export function printBands(bands: readonly Band[]): string {
  return bands.map((band) => (band.name ? `${spanOf(band)}: ${band.name}` : spanOf(band))).join("\n");
}
