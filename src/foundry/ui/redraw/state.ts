import { BusyMarks } from "./busy-marks.ts";
import { Drafts } from "./drafts.ts";
import { Drawings } from "./drawings.ts";
import { FocusKeeper } from "./focus-keeper.ts";
import { Folds } from "./folds.ts";
import { Gestures } from "./gestures.ts";
import { Scrolls } from "./scrolls.ts";

/** All that the user is in the middle of, carried from one drawing of a card or window to the next. */
export class RedrawState {
  readonly drawings = new Drawings();
  readonly drafts = new Drafts(this.drawings);
  readonly busy = new BusyMarks(this.drawings);
  readonly gestures = new Gestures(this.drawings);
  readonly focus = new FocusKeeper(this.drawings, this.drafts);
  readonly #folds = new Folds();
  readonly #scrolls = new Scrolls();

  attach(root: HTMLElement): void {
    root.dataset.wezDrawing = "";
    this.drawings.add(root);
    // The focus comes last, since it looks at what the others have restored.
    for (const part of [this.drafts, this.#folds, this.#scrolls, this.busy, this.gestures, this.focus])
      part.attach(root);
  }

  /** For a row that was drawn anew inside a drawing that stays. */
  attachRow(row: HTMLElement): void {
    for (const part of [this.drafts, this.#folds, this.busy]) part.attach(row);
  }
}
