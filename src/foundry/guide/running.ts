import type { Card } from "../../core/card.ts";
import type { Intent, Result } from "../../core/protocol.ts";
import type { ViewContext } from "../../core/view.ts";

/** A guided conflict, as the rest of the system meets it. While one runs, the board shows its world and not the real one. */
export interface RunningGuide extends ViewContext {
  game: string;
  /** Its card, once that is open. */
  shown(): { id: string; type: string; card: Card } | undefined;
  /** Gives nothing for an intent that is about the real world. */
  play(intent: Intent): Promise<Result> | undefined;
  drawCard(): Promise<HTMLElement>;
  /** Draws the coaching in the board's head, and lets through only what the present step asks for. */
  attach(frame: HTMLElement, head: Element): void;
  leave(): void;
}

let running: RunningGuide | undefined;

export function runningGuide(): RunningGuide | undefined {
  return running;
}

export function setRunningGuide(guide: RunningGuide | undefined): void {
  running = guide;
}
