import type { StoryActor } from "../../foundry/documents/actor.ts";
import { openCard } from "../../foundry/requests.ts";
import type { Actions } from "../../foundry/ui/actions.ts";
import { bodyPart } from "../../foundry/ui/live-window.ts";
import { type SheetContext, StoryActorSheet, StoryItemSheet } from "../../foundry/ui/sheets.ts";
import { actorRecord, itemRecord } from "../../foundry/world.ts";
import { isCharacter, isDefinitive, isInnocence } from "../rules/actors.ts";
import { isConsequence } from "../rules/consequences.ts";
import type { ActOpening } from "../rules/positioning/moves.ts";
import { characterView, consequenceView } from "../view/sheets.ts";
import { panels } from "./on-demand.ts";

export class WulfachActorSheet extends StoryActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 480, height: 680 } };
  static override PARTS = bodyPart("wulfach/character");

  override view({ world, editable }: SheetContext): object {
    const actor = actorRecord(this.document);
    // An actor in a compendium can be edited, but takes no part in play.
    const plays = editable && Boolean(world.actor(actor.uuid));
    return isCharacter(actor) ? { ...characterView(actor, world), plays } : {};
  }

  override controls(): Actions {
    const who = this.document.uuid;
    return {
      conflict: () => (this.document as StoryActor).startConflict(),
      positioning: () => openCard<ActOpening>("positioning", { who }),
      kill: async () => (await panels()).chooseVictim(who),
      makeNpc: async () => (await panels()).makeNpc(),
    };
  }
}

export class InnocenceSheet extends StoryItemSheet {
  static override PARTS = bodyPart("wulfach/innocence");

  override view(): object {
    const item = itemRecord(this.document);
    return { system: item.system, isDefinitive: isInnocence(item) && isDefinitive(item.system) };
  }
}

export class ConsequenceSheet extends StoryItemSheet {
  static override PARTS = bodyPart("wulfach/consequence");

  override view({ world }: SheetContext): object {
    const item = itemRecord(this.document);
    return isConsequence(item) ? consequenceView(item, world) : {};
  }
}
