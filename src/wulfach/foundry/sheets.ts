import type { ActorRecord, ItemRecord } from "../../core/world.ts";
import { openCard } from "../../foundry/requests.ts";
import type { Actions } from "../../foundry/ui/controls.ts";
import { bodyPart } from "../../foundry/ui/panel.ts";
import type { SheetScope } from "../../foundry/ui/sheet-surface.ts";
import { StoryActorSheet, StoryItemSheet } from "../../foundry/ui/sheets.ts";
import { isCharacter, isDefinitive, isInnocence } from "../rules/actors.ts";
import { isConsequence } from "../rules/consequences.ts";
import { characterView, consequenceView } from "../view/sheets.ts";
import { panels } from "./on-demand.ts";

export class WulfachActorSheet extends StoryActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 480, height: 680 } };
  static override PARTS = bodyPart("wulfach/character");

  protected override view(actor: ActorRecord, { world, editable }: SheetScope): object {
    // An actor in a compendium can be edited, but takes no part in play.
    const plays = editable && Boolean(world.actor(actor.uuid));
    return isCharacter(actor) ? { ...characterView(actor, world), plays } : {};
  }

  protected override controls(): Actions {
    const who = this.document.uuid;
    return {
      conflict: async () => (await panels()).startConflict({ initiator: who }),
      positioning: () => openCard("positioning", { who }),
      kill: async () => (await panels()).chooseVictim(who),
      makeNpc: async () => (await panels()).makeNpc(),
    };
  }
}

export class InnocenceSheet extends StoryItemSheet {
  static override PARTS = bodyPart("wulfach/innocence");

  protected override view(item: ItemRecord): object {
    return { system: item.system, isDefinitive: isInnocence(item) && isDefinitive(item.system) };
  }
}

export class ConsequenceSheet extends StoryItemSheet {
  static override PARTS = bodyPart("wulfach/consequence");

  protected override view(item: ItemRecord, { world }: SheetScope): object {
    return isConsequence(item) ? consequenceView(item, world) : {};
  }
}
