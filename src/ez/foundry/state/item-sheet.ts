import { line } from "../../../core/text.ts";
import { warn } from "../../../foundry/dialogs.ts";
import { translate } from "../../../foundry/i18n.ts";
import type { Actions, Control } from "../../../foundry/ui/actions.ts";
import { bodyPart } from "../../../foundry/ui/live-window.ts";
import { type SheetContext, StoryItemSheet } from "../../../foundry/ui/sheets.ts";
import { itemRecord } from "../../../foundry/world.ts";
import { readBands } from "../../rules/lines/bands.ts";
import { isTraitRecord } from "../../rules/state/records.ts";
import { shapeFault } from "../../rules/state/tracks.ts";
import { sightOf } from "../../rules/state/traits.ts";
import { type ItemSheetView, itemSheetView } from "../../view/state/item-sheet.ts";
import { bindPrepared } from "../bag/prepared.ts";
import { bindTrackKeys, trackActions } from "./track-controls.ts";

/** The ends and the bands are saved together, since moving a border changes two of them at once. */
async function shapeTrack(item: Item.Implementation, fields: Control["fields"]): Promise<boolean> {
  const min = Number(fields.min);
  const max = Number(fields.max);
  const start = Number(fields.start);
  const bands = readBands(String(fields.bands));
  const startFault = start < min || start > max ? line("ez.state.fault.start", { min, max }) : undefined;
  const fault = Array.isArray(bands) ? (shapeFault({ min, max, bands }) ?? startFault) : bands;
  if (fault) warn(fault);
  else await item.update({ system: { min, max, start, bands } });
  return !fault;
}

export class EzItemSheet extends StoryItemSheet {
  static override PARTS = bodyPart("ez/state/item-sheet");

  get #isUnseen(): boolean {
    const item = itemRecord(this.document);
    return isTraitRecord(item) && sightOf(item, game.user) === "none";
  }

  override get title(): string {
    return this.#isUnseen ? translate(line("ez.state.hidden.all")) : super.title;
  }

  override view({ viewer }: SheetContext): Partial<ItemSheetView> {
    const item = itemRecord(this.document);
    return isTraitRecord(item) ? itemSheetView(item, viewer) : {};
  }

  override controls(): Actions {
    const item = this.document;
    return {
      ...trackActions(() => item),

      shapeTrack: ({ fields }) => shapeTrack(item, fields),
    };
  }

  override bind(root: HTMLElement): void {
    bindTrackKeys(root, () => this.document);
    bindPrepared(root, this.document.parent?.uuid);
    // A window that was open when the GM hid its item would keep the name in its title.
    if (this.#isUnseen) void this.close();
  }
}
