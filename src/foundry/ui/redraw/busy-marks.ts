import type { Drawings } from "./drawings.ts";
import { FOCUSABLE, keyOf, twinsIn } from "./keys.ts";

/** The buttons that were pressed and still wait for their answer. */
export class BusyMarks {
  /** One key for each press, so a button pressed twice is busy until both are answered. */
  readonly #keys: string[] = [];
  readonly #drawings: Drawings;

  constructor(drawings: Drawings) {
    this.#drawings = drawings;
  }

  attach(root: HTMLElement): void {
    for (const key of this.#keys) for (const twin of twinsIn([root], key, FOCUSABLE)) twin.ariaBusy = "true";
  }

  /** Marks a button as busy, in later drawings too, until the result is called. */
  mark(button: HTMLElement): () => void {
    const key = keyOf(button);
    this.#keys.push(key);
    button.ariaBusy = "true";
    return () => {
      this.#keys.splice(this.#keys.indexOf(key), 1);
      if (this.#keys.includes(key)) return;
      for (const twin of twinsIn(this.#drawings.all(), key, "[aria-busy]")) twin.ariaBusy = null;
    };
  }
}
