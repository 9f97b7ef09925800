import { keyOf } from "./keys.ts";

/** Which folds the user has opened or shut. */
export class Folds {
  readonly #isOpen = new Map<string, boolean>();

  attach(root: HTMLElement): void {
    for (const fold of root.querySelectorAll("details")) fold.open = this.#isOpen.get(keyOf(fold)) ?? fold.open;
    root.addEventListener("click", ({ target }) => {
      const fold = (target as Element).closest("summary")?.closest("details");
      if (fold) this.#isOpen.set(keyOf(fold), !fold.open);
    });
  }
}
