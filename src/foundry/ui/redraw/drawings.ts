/** The drawings of one card or window. Foundry drops them without a word, so they are held weakly. */
export class Drawings {
  readonly #roots = new Set<WeakRef<HTMLElement>>();

  add(root: HTMLElement): void {
    this.#roots.add(new WeakRef(root));
  }

  /** Includes those that are drawn but not yet in the page. */
  all(): HTMLElement[] {
    for (const root of this.#roots) if (!root.deref()) this.#roots.delete(root);
    return [...this.#roots].flatMap((root) => root.deref() ?? []);
  }

  shown(): HTMLElement[] {
    return this.all().filter((root) => root.isConnected);
  }
}
