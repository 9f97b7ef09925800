import type { Scope } from "../game.ts";
import { templatePath } from "../system.ts";
import type { Actions } from "./controls.ts";
import { bookmarkFocus, isKeyboardInUse } from "./focus.ts";
import { Surface, WINDOW_CLASS } from "./surface.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/** The `PARTS` of a sheet or panel: one template, whose single root has the class `wulfach-ez` and scrolls. */
export function bodyPart(template: string): Parts {
  return { body: { template: templatePath(template), templates: [], scrollable: [""] } };
}

/** A window that belongs to no document: a dialog that blocks nobody, or the tracker. */
export abstract class Panel extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: [WINDOW_CLASS],
    position: { width: 380 },
  };

  protected readonly surface = new Surface(this);
  #returnFocus: (() => void) | undefined;

  protected abstract view(scope: Scope): object;

  protected controls(): Actions {
    return {};
  }

  async show(): Promise<void> {
    if (!this.rendered) this.#returnFocus = bookmarkFocus();
    await this.render({ force: true });
  }

  protected override async _prepareContext(): Promise<object> {
    return this.view(await this.surface.scope());
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.surface.attach(this.controls());
  }

  /** A keyboard user lands in the window that they opened. */
  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    setTimeout(() => {
      if (!this.rendered || this.element.matches(":focus-within")) return;
      const root = this.element.querySelector<HTMLElement>(".wulfach-ez");
      (root?.querySelector<HTMLElement>("[autofocus]") ?? (isKeyboardInUse() ? root : null))?.focus();
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.surface.close();
    const { activeElement, body } = document;
    if (activeElement === body || activeElement?.closest(".application")?.id === this.id) this.#returnFocus?.();
  }
}
