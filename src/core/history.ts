import { type Card, lastMove, mayUndo } from "./card.ts";
import { type Line, visibleLines } from "./text.ts";
import type { Viewer } from "./world.ts";

export interface HistoryView {
  steps: { lines: Line[]; isUndone: boolean }[];
  /** What Undo would take back, when this viewer may. */
  undo: { step: Line | string } | undefined;
}

/** The lines that core adds say who made a step, not what it was. */
function isOwnLine({ key }: Line): boolean {
  return !key.startsWith("history.");
}

export function historyView(card: Card, viewer: Viewer): HistoryView {
  const steps = card.steps
    .map(({ lines, kind }) => ({ lines: visibleLines(lines, viewer.isGM), isUndone: kind === "undone" }))
    .filter(({ lines }) => lines.length);
  const last = lastMove(card);
  return {
    steps,
    undo:
      last && mayUndo(last, viewer)
        ? { step: visibleLines(last.lines, viewer.isGM).find(isOwnLine) ?? "…" }
        : undefined,
  };
}
