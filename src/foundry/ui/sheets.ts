import type { ActorRecord, ItemRecord } from "../../core/world.ts";
import { actorRecord, itemRecord } from "../world.ts";
import type { Actions } from "./controls.ts";
import type { Parts } from "./panel.ts";
import { type SheetScope, SheetSurface } from "./sheet-surface.ts";
import { WINDOW_CLASS } from "./surface.ts";

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

type ActorContext = foundry.applications.sheets.ActorSheetV2.RenderContext;
type ItemContext = foundry.applications.sheets.ItemSheetV2.RenderContext;
type ContextOptions = { isFirstRender: boolean };

/** The published type of this mixin, put on a document sheet, takes the compiler a minute; this one says what we use. */
function withHandlebars<Sheet extends object>(sheet: Sheet): Sheet & { PARTS: Parts } {
  const mixin: unknown = foundry.applications.api.HandlebarsApplicationMixin;
  return (mixin as (base: Sheet) => Sheet & { PARTS: Parts })(sheet);
}

/**
 * A subclass gives `PARTS = bodyPart(…)`, a view and its own controls. Its class name is stored in worlds, so it
 * never changes. Dropping and sorting items is Foundry's own, for rows marked `.draggable[data-item-id]`.
 */
export class StoryActorSheet extends withHandlebars(ActorSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: [WINDOW_CLASS, "wulfach-ez-sheet"],
    position: { width: 520, height: 640 },
    window: { resizable: true },
  };

  protected readonly surface: SheetSurface = new SheetSurface(this);

  /** The template gets this beside `uuid`, `name`, `img` and `editable`. */
  protected view(actor: ActorRecord, scope: SheetScope): object {
    return { system: actor.system, isGM: scope.viewer.isGM };
  }

  protected controls(): Actions {
    return {};
  }

  protected _configureRenderParts(): Parts {
    return this.surface.parts((this.constructor as { PARTS?: Parts }).PARTS ?? {});
  }

  protected override async _prepareContext(options: ContextOptions): Promise<ActorContext> {
    const context = await super._prepareContext(options);
    return { ...context, ...(await this.surface.context((scope) => this.view(actorRecord(this.document), scope))) };
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.surface.attachSheet(this.controls());
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.surface.close();
  }
}

export class StoryItemSheet extends withHandlebars(ItemSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: [WINDOW_CLASS, "wulfach-ez-sheet"],
    position: { width: 420 },
    window: { resizable: true },
  };

  protected readonly surface: SheetSurface = new SheetSurface(this);

  protected view(item: ItemRecord, scope: SheetScope): object {
    return { system: item.system, isGM: scope.viewer.isGM };
  }

  protected controls(): Actions {
    return {};
  }

  protected _configureRenderParts(): Parts {
    return this.surface.parts((this.constructor as { PARTS?: Parts }).PARTS ?? {});
  }

  protected override async _prepareContext(options: ContextOptions): Promise<ItemContext> {
    const context = await super._prepareContext(options);
    return { ...context, ...(await this.surface.context((scope) => this.view(itemRecord(this.document), scope))) };
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.surface.attachSheet(this.controls());
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.surface.close();
  }
}
