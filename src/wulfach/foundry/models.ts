import { line } from "../../core/text.ts";
import { field, type Schema, StoryModel } from "../../foundry/documents/models.ts";
import { warn } from "../../foundry/i18n.ts";
import { actorRecord, world } from "../../foundry/world.ts";
import {
  APPROACHES,
  DEFINITIVE_TOKENS,
  FATES,
  isVillager,
  MAX_INNOCENCE_DICE,
  MAX_TOKENS,
  SLOTS,
} from "../rules/actors.ts";
import { DURATIONS } from "../rules/consequences.ts";
import { MAX_POOL } from "../rules/dice.ts";
import { MAX_BLOCK, village } from "../rules/village/state.ts";

type PreCreate = Parameters<StoryModel["_preCreate"]>;

function groupOf(keys: readonly string[], make: () => Schema[string]): Schema[string] {
  return field.group(Object.fromEntries(keys.map((key) => [key, make()])));
}

/** The inquisitor and the werewolf, and what the others share with them. */
export class CharacterModel extends StoryModel {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      scores: groupOf(APPROACHES, () => field.integer(1, { min: 0, max: MAX_POOL })),
      fate: field.choice(["", ...FATES]),
      notes: field.text(),
    };
  }
}

export class VillagerModel extends CharacterModel {
  static override defineSchema(): Schema {
    const tokens = { min: 0, max: MAX_TOKENS };
    return { ...super.defineSchema(), reserve: field.integer(0, tokens), winnings: field.integer(0, tokens) };
  }
}

export class VillageNpcModel extends CharacterModel {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      role: field.text(),
      adjectives: groupOf(SLOTS, field.text),
      origin: field.text(),
    };
  }
}

export class InnocenceModel extends StoryModel {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      tokens: field.integer(0, { min: 0, max: DEFINITIVE_TOKENS }),
      dice: field.integer(1, { min: 1, max: MAX_INNOCENCE_DICE }),
      lost: field.flag(),
      notes: field.text(),
    };
  }

  /** W2 */
  protected override async _preCreate(...[data, options, user]: PreCreate): Promise<boolean | void> {
    const holder = this.parent instanceof Item ? this.parent.parent : null;
    if (!holder || isVillager(actorRecord(holder))) return super._preCreate(data, options, user);
    warn(line("wulfach.refusal.villagersOnly", { name: holder.name }));
    return false;
  }
}

export class ConsequenceModel extends StoryModel {
  declare block: number;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      duration: field.choice(DURATIONS),
      block: field.integer(0, { min: 0, max: MAX_BLOCK }),
      timeless: field.flag(),
      spent: field.flag(),
      notes: field.text(),
    };
  }

  /** W31: one that is typed or dropped onto a sheet starts in the present block. */
  protected override async _preCreate(...[data, options, user]: PreCreate): Promise<boolean | void> {
    const item = this.parent;
    if (item instanceof Item && item.parent && !this.block) {
      item.updateSource({ system: { block: world.ledger(village).block } });
    }
    return super._preCreate(data, options, user);
  }
}
