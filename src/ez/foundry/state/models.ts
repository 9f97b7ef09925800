import { clamp, isRecord } from "../../../core/json.ts";
import { field, type Schema, StoryModel } from "../../../foundry/documents/models.ts";
import { warn } from "../../../foundry/i18n.ts";
import {
  CHANNELS,
  COMPELS,
  DEFAULTS,
  DISABLINGS,
  DRIFTS,
  HIDINGS,
  LIFTS,
  SCOPES,
  SIDES,
  TRACK_KINDS,
  TRACK_LIMIT,
  type TrackSystem,
} from "../../rules/state/records.ts";
import { shapeFault } from "../../rules/state/tracks.ts";

type Update = Parameters<StoryModel["_preUpdate"]>;

const trackNumber = (initial = 0): Schema[string] => field.integer(initial, { min: -TRACK_LIMIT, max: TRACK_LIMIT });
const traitFields = (): Schema => ({ notes: field.text(), hidden: field.choice(HIDINGS) });
const damageFields = (): Schema => ({ channel: field.choice(CHANNELS), cappedFor: field.text() });

function systemIn([changes]: Update): Record<string, unknown> {
  return "system" in changes && isRecord(changes.system) ? changes.system : {};
}

export class EzActorModel extends StoryModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), concept: field.text(), notes: field.text(), sources: field.list(field.text()) };
  }
}

class TagModel extends StoryModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...traitFields(), card: field.text() };
  }

  /** "For now", when chosen by hand, means the holder's next conflict and not the card that last touched it. */
  protected override async _preUpdate(...update: Update): Promise<boolean | void> {
    const system = systemIn(update);
    const isByHand = !("receipt" in system);
    if (isByHand && [system.scope, system.lifted, system.disabled].includes("conflict")) system.card ??= "";
    return super._preUpdate(...update);
  }
}

export class StatusModel extends TagModel {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...damageFields(),
      scope: field.choice(SCOPES, DEFAULTS.status().scope),
      lifted: field.choice(LIFTS),
      ended: field.flag(),
      blocks: field.text(),
      compel: field.choice(COMPELS),
    };
  }
}

export class AspectModel extends TagModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), side: field.choice(SIDES), disabled: field.choice(DISABLINGS) };
  }
}

export class TrackModel extends StoryModel {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...traitFields(),
      ...damageFields(),
      kind: field.choice(TRACK_KINDS),
      value: trackNumber(),
      min: trackNumber(),
      max: trackNumber(DEFAULTS.track().max),
      start: trackNumber(),
      bands: field.list(field.group({ from: trackNumber(), to: trackNumber(), name: field.text() })),
      drift: field.choice(DRIFTS),
      aggressive: field.flag(),
      ignoresTime: field.flag(),
      cap: trackNumber(),
    };
  }

  /** E36 holds for a macro as for a sheet: bands do not overlap, and the track is clamped. */
  protected override async _preUpdate(...update: Update): Promise<boolean | void> {
    const system = systemIn(update);
    const next = { ...this.toObject(), ...system } as TrackSystem;
    const fault = ["min", "max", "bands"].some((key) => key in system) && shapeFault(next);
    if (fault) {
      warn(fault);
      return false;
    }
    for (const key of ["value", "start", "cap"] as const) {
      const fitted = clamp(next[key], next.min, next.max);
      if (fitted !== next[key]) system[key] = fitted;
    }
    return super._preUpdate(...update);
  }
}
