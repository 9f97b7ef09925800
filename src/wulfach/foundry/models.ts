import { line } from "../../core/text.ts";
import { warn } from "../../foundry/dialogs.ts";
import { StoryModel } from "../../foundry/documents/models.ts";
import { actorRecord, world } from "../../foundry/world.ts";
import { isNpc, isVillager } from "../rules/actors.ts";
import { CONSEQUENCE, INNOCENCE } from "../rules/models.ts";
import { village } from "../rules/village/state.ts";

type PreCreate = Parameters<StoryModel["_preCreate"]>;

export class InnocenceModel extends StoryModel {
  static override model = INNOCENCE;

  /** Only a player's villager has innocences (W2). */
  protected override async _preCreate(...[data, options, user]: PreCreate): Promise<boolean | void> {
    const holder = this.parent instanceof Item ? this.parent.parent : null;
    if (!holder || isVillager(actorRecord(holder))) return super._preCreate(data, options, user);
    warn(line("wulfach.refusal.villagersOnly", { name: holder.name }));
    return false;
  }
}

export class ConsequenceModel extends StoryModel {
  static override model = CONSEQUENCE;

  /** One that is typed or dropped onto a sheet is new there, whatever it was to its last holder (W6, W31). */
  protected override async _preCreate(...[data, options, user]: PreCreate): Promise<boolean | void> {
    const item = this.parent;
    if (item instanceof Item && item.parent) {
      const system = { block: world.ledger(village).block, spent: false };
      item.updateSource({ system: isNpc(actorRecord(item.parent)) ? system : { ...system, timeless: false } });
    }
    return super._preCreate(data, options, user);
  }
}
