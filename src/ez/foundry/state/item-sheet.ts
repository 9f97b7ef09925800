import { line } from "../../../core/text.ts";
import { translate } from "../../../foundry/i18n.ts";
import type { Actions } from "../../../foundry/ui/actions.ts";
import { bodyPart } from "../../../foundry/ui/live-window.ts";
import { type SheetContext, StoryItemSheet } from "../../../foundry/ui/sheets.ts";
import { itemRecord } from "../../../foundry/world.ts";
import { isTraitRecord } from "../../rules/state/records.ts";
import { sightOf } from "../../rules/state/traits.ts";
import { itemSheetView } from "../../view/state/item-sheet.ts";
import { bindPrepared, preparedActions } from "./prepared-controls.ts";
import { bindTrackKeys, trackActions } from "./track-controls.ts";

export class EzItemSheet extends StoryItemSheet {
  static override PARTS = bodyPart("ez/state/item-sheet");

  get #isUnseen(): boolean {
    const item = itemRecord(this.document);
    return isTraitRecord(item) && sightOf(item, game.user) === "none";
  }

  override get title(): string {
    return this.#isUnseen ? translate(line("ez.state.hidden.all")) : super.title;
  }

  override view({ viewer }: SheetContext): object {
    const item = itemRecord(this.document);
    return isTraitRecord(item) ? itemSheetView(item, viewer) : {};
  }

  override controls(): Actions {
    const item = this.document;
    return { ...trackActions(item), ...preparedActions(item.parent) };
  }

  override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    bindTrackKeys(this.element, this.document);
    bindPrepared(this.element);
    // A window that was open when the GM hid its item would keep the name in its title.
    if (this.#isUnseen) void this.close();
  }
}
