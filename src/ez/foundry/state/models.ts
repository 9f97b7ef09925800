import { clamp, isRecord } from "../../../core/json.ts";
import { warn } from "../../../foundry/dialogs.ts";
import { StoryModel } from "../../../foundry/documents/models.ts";
import { ASPECT, STATUS, TRACK, type TrackSystem } from "../../rules/state/records.ts";
import { shapeFault } from "../../rules/state/tracks.ts";

type Update = Parameters<StoryModel["_preUpdate"]>;

function systemIn([changes]: Update): Record<string, unknown> {
  return "system" in changes && isRecord(changes.system) ? changes.system : {};
}

class TagModel extends StoryModel {
  /** "For now", when chosen by hand, means the holder's next conflict and not the card that last touched it. */
  protected override async _preUpdate(...update: Update): Promise<boolean | void> {
    const system = systemIn(update);
    const isByHand = !("receipt" in system);
    if (isByHand && [system.scope, system.lifted, system.disabled].includes("conflict")) system.card ??= "";
    return super._preUpdate(...update);
  }
}

export class StatusModel extends TagModel {
  static override model = STATUS;
}

export class AspectModel extends TagModel {
  static override model = ASPECT;
}

export class TrackModel extends StoryModel {
  static override model = TRACK;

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
