import { type SheetFace, StoryActorSheet, StoryItemSheet } from "../../foundry/ui/sheets.ts";
import { itemRecord } from "../../foundry/world.ts";
import { isConsequence } from "../rules/consequences.ts";
import { copyTo } from "./copying.ts";
import { wulfachScreens } from "./load-screens.ts";

export class WulfachActorSheet extends StoryActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 480, height: 680 } };

  override async loadFace(): Promise<SheetFace> {
    return (await wulfachScreens()).characterFace(this);
  }

  override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const isNewConsequence = isConsequence(itemRecord(item)) && item.parent?.uuid !== this.document.uuid;
    if (!isNewConsequence || !this.isEditable) return super._onDropItem(event, item);
    const [made = null] = await copyTo(this.document, item);
    return made;
  }
}

export class InnocenceSheet extends StoryItemSheet {
  override async loadFace(): Promise<SheetFace> {
    return (await wulfachScreens()).innocenceFace(this);
  }
}

export class ConsequenceSheet extends StoryItemSheet {
  override async loadFace(): Promise<SheetFace> {
    return (await wulfachScreens()).consequenceFace(this);
  }
}
