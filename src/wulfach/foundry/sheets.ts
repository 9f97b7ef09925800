import { lastMove, mayUndo } from "../../core/card.ts";
import type { ItemRecord, Viewer } from "../../core/world.ts";
import type { StoryActor } from "../../foundry/documents/actor.ts";
import { openCard } from "../../foundry/requests.ts";
import { historyKey } from "../../foundry/settings.ts";
import type { Actions } from "../../foundry/ui/actions.ts";
import { bodyPart } from "../../foundry/ui/live-window.ts";
import { type SheetContext, StoryActorSheet, StoryItemSheet } from "../../foundry/ui/sheets.ts";
import { actorRecord, itemRecord, ledgerCard } from "../../foundry/world.ts";
import { character } from "../rules/checks.ts";
import { isConsequence } from "../rules/consequences.ts";
import type { Consequence, Innocence } from "../rules/models.ts";
import type { ActOpening } from "../rules/positioning/moves.ts";
import { village } from "../rules/village/state.ts";
import { type CharacterView, characterView } from "../view/sheets/character.ts";
import {
  type ConsequenceSheetView,
  consequenceSheetView,
  type InnocenceSheetView,
  innocenceSheetView,
} from "../view/sheets/items.ts";
import { copyTo } from "./copying.ts";
import { startOnBoard } from "./starting.ts";

export interface ActorSheetView extends CharacterView {
  /** The village's revision, while its last move is this actor's placing of tokens and the viewer may undo it. */
  undo: { revision: number } | undefined;
}

function undoablePlacing(uuid: string, viewer: Viewer): ActorSheetView["undo"] {
  const card = ledgerCard(village.name);
  const step = card && lastMove(card);
  const isPlacing = step?.lines.some(({ key }) => key === "wulfach.log.placed");
  const isOwn = step?.reversal?.some((effect) => effect.kind === "change" && effect.uuid === uuid);
  return card && step && isPlacing && isOwn && mayUndo(step, viewer) ? { revision: card.revision } : undefined;
}

export class WulfachActorSheet extends StoryActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 480, height: 680 } };
  static override PARTS = bodyPart("wulfach/character");

  override view(context: SheetContext): ActorSheetView {
    const actor = character(actorRecord(this.document));
    const undo = undoablePlacing(actor.uuid, context.viewer);
    // The village's next move takes the offer away.
    if (undo) this.live.watcher.reads.add(historyKey(village.name));
    return { ...characterView(actor, context), undo };
  }

  override controls(): Actions {
    const who = this.document.uuid;
    return {
      conflict: () => (this.document as StoryActor).startConflict(),
      positioning: () => openCard<ActOpening>("positioning", { who }),
      kill: () => startOnBoard({ kind: "kill", lead: who }),
    };
  }

  override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const isNewConsequence = isConsequence(itemRecord(item)) && item.parent?.uuid !== this.document.uuid;
    if (!isNewConsequence || !this.isEditable) return super._onDropItem(event, item);
    const [made = null] = await copyTo(this.document, item);
    return made;
  }
}

export class InnocenceSheet extends StoryItemSheet {
  static override PARTS = bodyPart("wulfach/innocence");

  override view({ viewer }: SheetContext): InnocenceSheetView {
    return innocenceSheetView(itemRecord(this.document) as ItemRecord<Innocence>, viewer);
  }
}

export class ConsequenceSheet extends StoryItemSheet {
  static override PARTS = bodyPart("wulfach/consequence");

  override view(context: SheetContext): ConsequenceSheetView {
    return consequenceSheetView(itemRecord(this.document) as ItemRecord<Consequence>, context);
  }
}
