import { type Line, line } from "../../core/text.ts";
import type { Option } from "../../core/view.ts";
import { type ActorRecord, holderOf, type ItemRecord, type World } from "../../core/world.ts";
import {
  approachBan,
  type CharacterRecord,
  innocenceBan,
  isDefinitive,
  isFigure,
  isInnocence,
  isNpc,
  isVillager,
  NPC_POINTS,
  poolOf,
} from "../rules/actors.ts";
import { endOf, isConsequence, permanentConsequence } from "../rules/consequences.ts";
import {
  APPROACHES,
  type Consequence,
  DEFINITIVE_TOKENS,
  DURATIONS,
  FATES,
  type Innocence,
  type Npc,
  SLOTS,
} from "../rules/models.ts";
import { holdersOf } from "../rules/village/holders.ts";
import { timeName, TITLES, village } from "../rules/village/state.ts";

function optionsOf(values: readonly string[], labelOf: (value: string) => string, chosen: string): Option[] {
  return values.map((value) => ({ value, label: line(labelOf(value)), selected: value === chosen }));
}

function innocenceState(innocence: Innocence): string {
  if (innocence.lost) return "lost";
  return isDefinitive(innocence) ? "definitive" : "";
}

function innocenceRow(item: ItemRecord<Innocence>, winnings: number): object {
  const { id, uuid, name, system } = item;
  const tokens = system.lost ? 0 : system.tokens;
  const fits = innocenceBan(item) ? 0 : Math.min(winnings, DEFINITIVE_TOKENS - tokens);
  const state = innocenceState(system);
  return {
    id,
    uuid,
    name,
    tokens,
    state,
    stateName: state && line(`wulfach.innocence.${state}`),
    tip: line(system.lost ? "wulfach.tip.sacrifice" : "wulfach.tip.definitive"),
    track: Array.from({ length: DEFINITIVE_TOKENS }, (_, i) => i < tokens),
    placings: [...new Set([1, fits])]
      .filter((count) => count && count <= fits)
      .map((count) => ({
        count,
        confirm: tokens + count >= DEFINITIVE_TOKENS && line("wulfach.confirm.definitive", { name }),
      })),
  };
}

/** W28–W31: when a consequence ends, or why it has. */
function endOfConsequence(system: Consequence, holderType: string, block: number): { isOver: boolean; text: Line } {
  const end = endOf(system, holderType);
  if (system.spent) return { isOver: true, text: line("wulfach.consequence.spent") };
  if (end === Infinity) return { isOver: false, text: line("wulfach.consequence.untilUsed") };
  return {
    isOver: block >= end,
    text: line(block >= end ? "wulfach.consequence.ended" : "wulfach.consequence.ends", { block: end }),
  };
}

function consequenceRows({ items, type }: ActorRecord, block: number): { isOver: boolean }[] {
  return items.filter(isConsequence).map(({ id, name, system }) => ({
    id,
    name,
    duration: line(`wulfach.duration.${system.duration}`),
    tip: line(
      system.timeless
        ? "wulfach.tip.timeless"
        : system.duration === "lasting"
          ? "wulfach.tip.level2"
          : "wulfach.tip.level1",
    ),
    ...endOfConsequence(system, type, block),
  }));
}

/** W7: the innocences that an NPC can be born of. */
export function originOptions(world: World, chosen = ""): Option[] {
  const known = world
    .actors(["villager"])
    .flatMap(({ name: owner, items }) =>
      items
        .filter(isInnocence)
        .map(({ uuid, name }) => ({ value: uuid, label: line("wulfach.npc.originOf", { name, owner }) })),
    );
  const gone =
    chosen && !known.some(({ value }) => value === chosen)
      ? [{ value: chosen, label: line("wulfach.npc.originGone") }]
      : [];
  const options = [{ value: "", label: line("wulfach.npc.noOrigin") }, ...known, ...gone];
  return options.map((option) => ({ ...option, selected: option.value === chosen }));
}

/** W4 */
export function pointsView(scores: readonly number[]): { points: number; total: number; isOff: boolean } {
  const points = scores.reduce((sum, score) => sum + score, 0);
  return { points, total: NPC_POINTS, isOff: points !== NPC_POINTS };
}

export function adjectiveSlots(written?: Npc["adjectives"]): object[] {
  return SLOTS.map((id) => ({
    id,
    label: line(`wulfach.slot.${id}`),
    fallback: line(`wulfach.adjective.${id}`),
    value: written?.[id],
  }));
}

function npcView({ system }: ActorRecord<Npc>, world: World): object {
  const origin = system.origin ? world.item(system.origin) : undefined;
  const state = isInnocence(origin) ? innocenceState(origin.system) : "";
  return {
    points: pointsView(Object.values(system.scores)),
    slots: adjectiveSlots(system.adjectives),
    origins: originOptions(world, system.origin),
    origin: origin && { uuid: origin.uuid, name: origin.name, state: state && line(`wulfach.innocence.${state}`) },
  };
}

function figureView({ type }: CharacterRecord): object {
  return {
    permanent: permanentConsequence(type),
    powers: ["dice", type, "backlash"].map((power) => ({
      name: line(`wulfach.power.${power}.name`),
      text: line(`wulfach.power.${power}.text`),
    })),
  };
}

export function characterView(actor: CharacterRecord, world: World): object {
  const { system, type, uuid } = actor;
  const now = world.ledger(village);
  const consequences = consequenceRows(actor, now.block);
  const holds = TITLES.filter(
    (title) => isVillager(actor) && holdersOf(title, world).holders.some((holder) => holder.uuid === uuid),
  );
  return {
    system,
    type,
    typeName: { key: `TYPES.Actor.${type}` },
    time: timeName(now),
    fates: optionsOf(["", ...FATES], (fate) => `wulfach.fate.${fate || "none"}`, system.fate),
    fateNote:
      system.fate &&
      line(type === "villager" ? `wulfach.sheet.scene.${system.fate}` : `wulfach.sheet.dead.${system.fate}`),
    titles: holds.map((title) => ({ label: line(`wulfach.village.${title}`), tip: line(`wulfach.tip.${title}`) })),
    scores: APPROACHES.map((id) => ({
      id,
      label: line(`wulfach.score.${id}`),
      value: system.scores[id],
      tip: approachBan(actor, id) ?? line(`wulfach.tip.${id}`),
      pool: approachBan(actor, id)
        ? line("wulfach.sheet.never")
        : line("wulfach.count.dice", { count: poolOf(actor, id) }),
    })),
    consequences: consequences.filter(({ isOver }) => !isOver),
    pastConsequences: consequences.filter(({ isOver }) => isOver),
    villager: isVillager(actor) && {
      innocences: actor.items.filter(isInnocence).map((item) => innocenceRow(item, actor.system.winnings)),
    },
    npc: isNpc(actor) && npcView(actor, world),
    figure: isFigure(actor) && figureView(actor),
  };
}

export function consequenceView({ uuid, system }: ItemRecord<Consequence>, world: World): object {
  const holder = world.actor(holderOf(uuid));
  return {
    system,
    block: Math.max(system.block, 1),
    durations: optionsOf(DURATIONS, (duration) => `wulfach.duration.${duration}`, system.duration),
    end: holder && endOfConsequence(system, holder.type, world.ledger(village).block).text,
  };
}
