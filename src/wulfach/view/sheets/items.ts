import { type Line, line } from "../../../core/text.ts";
import type { Option } from "../../../core/view.ts";
import { holderOf, type ItemRecord, type World } from "../../../core/world.ts";
import { isDefinitive } from "../../rules/actors.ts";
import { type Consequence, DURATIONS, type Innocence } from "../../rules/models.ts";
import { village } from "../../rules/village/state.ts";
import { endOfConsequence } from "../traits.ts";

export interface InnocenceSheetView {
  system: Innocence;
  isDefinitive: boolean;
}

export function innocenceSheetView({ system }: ItemRecord<Innocence>): InnocenceSheetView {
  return { system, isDefinitive: isDefinitive(system) };
}

export interface ConsequenceSheetView {
  system: Consequence;
  block: number;
  durations: Option[];
  /** Nothing for one that no character holds. */
  end: Line | undefined;
}

export function consequenceSheetView({ uuid, system }: ItemRecord<Consequence>, world: World): ConsequenceSheetView {
  const holder = world.actor(holderOf(uuid));
  return {
    system,
    block: Math.max(system.block, 1),
    durations: DURATIONS.map((value) => ({
      value,
      label: line(`wulfach.duration.${value}`),
      selected: value === system.duration,
    })),
    end: holder && endOfConsequence(system, holder.type, world.ledger(village).block),
  };
}
