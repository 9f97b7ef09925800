import { bandLineIn, isRowOfRanges } from "../lines/bands.ts";
import { eventLineOf } from "../lines/event-line.ts";
import { LABELS, labelled, spell } from "../lines/keywords.ts";
import { filledCells, isUnder, type Row } from "../lines/rows.ts";
import { hasTraitEnding } from "../lines/trait-line.ts";
import { isCommand } from "../lines/traits.ts";
import type { MarkdownRow } from "./markdown.ts";

/** Whether a row with no bullet says something of its own, so that it cannot be the rest of the item above it. */
function standsAlone(row: Row): boolean {
  const band = bandLineIn(row);
  const isBand = band !== undefined && (band.isRange || band.isParted);
  const isEvent = eventLineOf(row)?.lane === "" && row.text.includes(":");
  return isBand || isEvent || isCommand(row) || labelled(row.text) !== undefined || filledCells(row).length > 1;
}

/**
 * Joins the lines of each list item that an editor has wrapped, and makes a paragraph under an item its note.
 * Markdown would join any line that follows an item; but a word processor puts no blank line before a paragraph, so
 * one that is not indented is joined only if it starts in mid-sentence.
 */
export function unwrapItems(rows: readonly MarkdownRow[]): MarkdownRow[] {
  const unwrapped: MarkdownRow[] = [];
  /** The last line of the last item, as it was written. */
  let tail: Row | undefined;
  for (const row of rows) {
    const item = unwrapped.at(-1);
    const isWords = row.kind === "plain" && !row.block && !standsAlone(row);
    if (!tail || !item || !isWords) {
      unwrapped.push({ ...row });
      const isNote = row.kind === "plain" && tail !== undefined && labelled(row.text)?.label === "note";
      tail = !row.block && (row.kind === "item" || isNote) ? row : undefined;
      continue;
    }
    const isIndented = isUnder(row, item) || (item.kind === "plain" && item.indent > 0 && row.indent >= item.indent);
    const isWrapped = !row.followsBlank && !(hasTraitEnding(tail.text) && !hasTraitEnding(row.text));
    if (isWrapped && (isIndented || /^[\p{Ll}(]/u.test(row.text))) {
      item.text += ` ${row.text}`;
      item.cells = [item.text];
      tail = row;
    } else if (isIndented) {
      const text = `${spell(LABELS.note, "en")}: ${row.text}`;
      unwrapped.push({ ...row, text, cells: [text], followsBlank: false });
      tail = row;
    } else {
      unwrapped.push(row);
      tail = undefined;
    }
  }
  return unwrapped;
}

/** Under an actor, tells the rows that say what it has from the paragraphs of its notes. */
export function partProse(rows: readonly Row[]): { listed: Row[]; prose: Row[] } {
  const listed: Row[] = [];
  const prose: Row[] = [];
  let last: Row | undefined;
  for (const row of rows) {
    const label = labelled(row.text)?.label;
    const touchesList = last !== undefined && !row.followsBlank;
    // A table under a track is its bands, and so is a band that has lost its bullet.
    const isTable = row.cells.length > 1 && (touchesList || (last !== undefined && isRowOfRanges(row)));
    const isDetail = touchesList && bandLineIn(row) !== undefined;
    const isNote = label === "note" && last !== undefined && (touchesList || row.indent > 0);
    const isLabelled = label === "inherits" || label === "concept";
    if (row.kind === "item" || isTable || isDetail || isNote || (isCommand(row) && !row.text.startsWith("[["))) {
      listed.push(row);
      last = row;
    } else if (row.kind === "quote" || isLabelled) {
      listed.push(row);
      last = undefined;
    } else if (row.kind !== "rule" || !last) {
      prose.push(row);
      last = undefined;
    }
  }
  return { listed, prose };
}
