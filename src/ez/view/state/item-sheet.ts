import { line } from "../../../core/text.ts";
import type { Viewer } from "../../../core/world.ts";
import {
  CHANNELS,
  COMPELS,
  DISABLINGS,
  DRIFTS,
  DURATIONS,
  HIDINGS,
  LIFTS,
  SIDES,
  TRACK_KINDS,
  TRACK_LIMIT,
  type TraitRecord,
} from "../../rules/state/records.ts";
import { sightOf } from "../../rules/state/traits.ts";
import { printBands } from "../../rules/lines/bands.ts";
import { gaugeView } from "./gauge.ts";
import { notesView } from "./notes.ts";
import { optionsOf } from "./options.ts";

/** A select for one field of `system`, whose name is also the group of its labels. */
function choice(name: string, values: readonly string[], chosen: string): object {
  return { label: line(`ez.state.field.${name}`), path: `system.${name}`, options: optionsOf(name, values, chosen) };
}

function detailsOf({ type, system }: TraitRecord): object {
  if (type === "aspect") {
    return { choices: [choice("side", SIDES, system.side), choice("disabled", DISABLINGS, system.disabled)] };
  }
  const damage = { choice: choice("channel", CHANNELS, system.channel), isDamage: system.channel !== "none" };
  if (type === "status") {
    const { scope, lifted, compel } = system;
    const choices = [
      choice("scope", DURATIONS, scope),
      choice("lifted", LIFTS, lifted),
      choice("compel", COMPELS, compel),
    ];
    return { damage, choices, isStatus: true };
  }
  const drift = system.kind === "inevitable" ? [choice("drift", DRIFTS, system.drift)] : [];
  return {
    damage,
    choices: [choice("kind", TRACK_KINDS, system.kind), ...drift],
    isRuin: system.kind === "ruin",
    gauge: gaugeView(system),
    bands: printBands(system.bands),
    limits: { min: -TRACK_LIMIT, max: TRACK_LIMIT },
  };
}

export function itemSheetView(item: TraitRecord, viewer: Viewer): object {
  const sight = sightOf(item, viewer);
  const { type, system } = item;
  // The sheet may have been open when the GM hid its item, so the name that every sheet is given is withdrawn too.
  if (sight !== "all") return { isVeiled: true, uuid: "", img: "", name: sight === "name" ? item.name : "" };
  return {
    system,
    typeName: line(`TYPES.Item.${type}`),
    rule: line(`ez.state.tip.${type === "track" ? system.kind : type}`),
    hiding: viewer.isGM && choice("hidden", HIDINGS, system.hidden),
    notes: notesView(system.notes),
    ...detailsOf(item),
  };
}
