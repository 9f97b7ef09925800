import type { Scope } from "../game.ts";
import { loadParts } from "../templates.ts";
import { Watcher } from "../watch.ts";
import { type Actions, bindControls } from "./controls.ts";
import { Memory } from "./memory.ts";

/** The frame's class. Our styles start at the template's root, so the window's own buttons keep Foundry's look. */
export const WINDOW_CLASS = "wulfach-ez-window";

interface Window {
  readonly rendered: boolean;
  readonly element: HTMLElement;
  render(): Promise<unknown>;
}

/** What sheets and panels share: they redraw when what they show changes, and keep what the user was doing. */
export class Surface {
  readonly memory = new Memory();
  readonly watcher: Watcher;
  readonly #window: Window;
  /** Something changed after the view was read, while the window was still being drawn. */
  #isBehind = false;

  constructor(window: Window) {
    this.#window = window;
    this.watcher = new Watcher(() => this.#redraw());
  }

  async scope(): Promise<Scope> {
    await Promise.all([loadParts(), this.memory.pointerRested()]);
    this.#isBehind = false;
    return this.watcher.scope();
  }

  /** With no actions the drawing is only to be looked at. Returns its root. */
  attach(actions?: Actions): HTMLElement | null {
    const root = this.#window.element.querySelector<HTMLElement>(".wulfach-ez");
    if (root) this.memory.attach(root);
    if (root && actions) bindControls(root, this.memory, actions);
    setTimeout(() => this.#isBehind && this.#redraw());
    return root;
  }

  close(): void {
    this.watcher.stop();
    this.memory.dropFocus();
  }

  #redraw(): void {
    this.#isBehind = !this.#window.rendered;
    if (!this.#isBehind) void this.#window.render();
  }
}
