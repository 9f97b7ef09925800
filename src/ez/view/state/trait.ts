import { type Line, line, type Text } from "../../../core/text.ts";
import type { Viewer } from "../../../core/world.ts";
import { DISABLINGS, DURATIONS, type TrackRecord, type TraitRecord } from "../../rules/state/records.ts";
import { driftOf, hasSuccumbed } from "../../rules/state/tracks.ts";
import { countsNow, sightOf, type Trait } from "../../rules/state/traits.ts";
import { type GaugeView, gaugeView } from "./gauge.ts";
import { type NotePart, noteParts } from "./notes.ts";
import { optionsOf } from "./options.ts";

export interface Badge {
  text: Line;
  /** The rule behind it. */
  tip?: Line;
  tone?: "warn" | "secret" | "source";
}

export interface TraitView {
  name: string;
  type: TraitRecord["type"];
  counts: boolean;
  badges: Badge[];
  isInherited: boolean;
  isHidden: boolean;
  /** The row's controls, given only to a viewer who may change it. */
  own?: object;
  /** The UUID of a compel in force, its own or inherited, that the actor can try to break (E24). */
  compel?: string;
  gauge?: GaugeView;
  notes?: NotePart[];
}

function badge(key: string, tip?: string, tone?: Badge["tone"], params?: Record<string, Text>): Badge {
  return { text: line(`ez.state.${key}`, params), tip: tip ? line(`ez.state.tip.${tip}`) : undefined, tone };
}

function kindBadges({ system }: TrackRecord, counts: boolean): (Badge | false)[] {
  const { kind, aggressive } = system;
  const drift = driftOf(system);
  return [
    kind !== "plain" && badge(kind === "ruin" && aggressive ? "aggressiveRuin" : `kind.${kind}`, kind),
    drift !== 0 && badge(drift > 0 ? "risesWithTime" : "fallsWithTime", "time"),
    hasSuccumbed(system) && badge("succumbed", "ruin", "warn"),
    !counts && badge("usedUp", "monitored", "warn"),
  ];
}

/** What a control on the row already shows gets no badge. */
function badgesOf(item: TraitRecord, hasControls: boolean): (Badge | false)[] {
  if (item.type === "aspect") {
    const { side, disabled } = item.system;
    const isOff = !hasControls && disabled !== "none";
    return [badge(`side.${side}`, "aspect"), isOff && badge(`disabled.${disabled}`, "aspect", "warn")];
  }
  const { channel, cappedFor: attack } = item.system;
  const damage = channel !== "none" && badge(`damage.${channel}`, "damage");
  const cap = damage && attack !== "" && badge("capped", "damage", undefined, { attack });
  if (item.type === "track") return [...kindBadges(item, countsNow(item)), damage, cap];
  const { scope, lifted, compel, blocks } = item.system;
  return [
    !hasControls && scope !== "permanent" && badge(`scope.${scope}`, "status"),
    lifted !== "none" && badge(`lifted.${lifted}`, "status", "warn"),
    compel !== "none" && badge(`compel.${compel}`, "compel", "warn"),
    blocks !== "" && badge("blocks", undefined, "warn", { actions: blocks }),
    damage,
    cap,
  ];
}

function choiceOf({ type, name, system }: TraitRecord): object | undefined {
  if (type === "track") return undefined;
  const named = { label: line(`ez.state.choiceFor.${type}`, { name }), tip: line(`ez.state.tip.${type}`) };
  if (type === "status")
    return { ...named, path: "system.scope", options: optionsOf("scope", DURATIONS, system.scope) };
  return { ...named, path: "system.disabled", options: optionsOf("disabled", DISABLINGS, system.disabled) };
}

/** Hide and Reveal share a key, so that the focus stays on the one when it turns into the other. */
function hidingsOf({ type, name, system }: TraitRecord): object[] {
  const all = { key: "hiding", value: "all", icon: "hidden", label: line("ez.state.hide", { name }) };
  const value = { key: "veil", value: "value", icon: "veil", label: line("ez.state.hideValue", { name }) };
  const none = { key: "hiding", value: "none", icon: "shown", label: line("ez.state.reveal", { name }) };
  if (system.hidden !== "none") return [none];
  return type === "track" ? [value, all] : [all];
}

function controlsOf(item: TraitRecord, viewer: Viewer): object {
  return {
    id: item.id,
    choice: choiceOf(item),
    hidings: viewer.isGM ? hidingsOf(item) : [],
    isLifted: item.type === "status" && item.system.lifted !== "none",
  };
}

/** A row for each trait that the viewer may know of. Nothing hidden from them enters it. */
export function traitViews(traits: readonly Trait[], viewer: Viewer, editable: boolean): TraitView[] {
  return traits.flatMap(({ item, holder, inherited }): TraitView[] => {
    const sight = sightOf(item, viewer);
    if (sight === "none") return [];
    const { name, type, system } = item;
    const isHidden = system.hidden !== "none";
    const isCompel = type === "status" && system.compel !== "none";
    const isOwn = editable && !inherited;
    const badges = [
      ...(sight === "all" ? badgesOf(item, isOwn) : []),
      isHidden && badge(`hidden.${system.hidden}`, "hidden", "secret"),
      inherited && badge("from", "inherit", "source", { name: holder.name }),
    ].filter((shown) => shown !== false);
    const row = { name, type, badges, isHidden, isInherited: inherited };
    // Whether a track counts would tell whether it stands at zero.
    if (sight === "name") return [{ ...row, counts: type === "track" || countsNow(item) }];
    return [
      {
        ...row,
        counts: countsNow(item),
        own: isOwn ? controlsOf(item, viewer) : undefined,
        compel: editable && isCompel && countsNow(item) ? item.uuid : undefined,
        gauge: item.type === "track" ? gaugeView(item.system) : undefined,
        notes: noteParts(system.notes),
      },
    ];
  });
}

/** All that is worth saying of a trait in one line. */
export function traitFacts(item: TraitRecord): Text[] {
  const badges = badgesOf(item, false).flatMap((shown) => (shown ? [shown.text] : []));
  const reading = item.type === "track" ? [gaugeView(item.system).reading] : [];
  return [line(`TYPES.Item.${item.type}`), ...reading, ...badges];
}
