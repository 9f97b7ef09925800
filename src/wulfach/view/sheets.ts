import type { Line } from "../../core/text.ts";
import { type ActorRecord, holderOf, type ItemRecord, type World } from "../../core/world.ts";
import { approachBar, APPROACHES, type CharacterRecord, DEFINITIVE_TOKENS, FATES } from "../rules/actors.ts";
import { type Innocence, innocenceBar, isDefinitive, isFigure, isInnocence, isNpc } from "../rules/actors.ts";
import { isVillager, type Npc, NPC_POINTS, poolOf, say, SLOTS } from "../rules/actors.ts";
import { type Consequence, DURATIONS, endOf, isConsequence, permanentConsequence } from "../rules/consequences.ts";
import { holdersOf, TITLES } from "../rules/village/holders.ts";
import { timeName, village } from "../rules/village/state.ts";

interface Option {
  value: string;
  label: Line;
  selected: boolean;
}

function optionsOf(values: readonly string[], prefix: string, chosen: string): Option[] {
  return values.map((value) => ({ value, label: say(`${prefix}.${value || "none"}`), selected: value === chosen }));
}

function innocenceState(innocence: Innocence): string {
  if (innocence.lost) return "lost";
  return isDefinitive(innocence) ? "definitive" : "";
}

function innocenceRow(item: ItemRecord<Innocence>, winnings: number): object {
  const { id, uuid, name, system } = item;
  const tokens = system.lost ? 0 : system.tokens;
  const fits = innocenceBar(item) ? 0 : Math.min(winnings, DEFINITIVE_TOKENS - tokens);
  const state = innocenceState(system);
  return {
    id,
    uuid,
    name,
    tokens,
    state,
    stateName: state && say(`innocence.${state}`),
    tip: say(system.lost ? "tip.sacrifice" : "tip.definitive"),
    track: Array.from({ length: DEFINITIVE_TOKENS }, (_, i) => i < tokens),
    placings: [...new Set([1, fits])].filter((count) => count && count <= fits),
  };
}

/** W28–W31: when a consequence ends, or why it has. */
function endOfConsequence(system: Consequence, holderType: string, block: number): { isOver: boolean; text: Line } {
  const end = endOf(system, holderType);
  if (system.spent) return { isOver: true, text: say("consequence.spent") };
  if (end === Infinity) return { isOver: false, text: say("consequence.untilUsed") };
  return { isOver: block >= end, text: say(block >= end ? "consequence.ended" : "consequence.ends", { block: end }) };
}

export function consequenceRows({ items, type }: ActorRecord, block: number): { isOver: boolean }[] {
  return items.filter(isConsequence).map(({ id, name, system }) => ({
    id,
    name,
    duration: say(`duration.${system.duration}`),
    tip: say(system.timeless ? "tip.timeless" : system.duration === "lasting" ? "tip.level2" : "tip.level1"),
    ...endOfConsequence(system, type, block),
  }));
}

/** W7: the innocences that an NPC can be born of. */
export function originOptions(world: World, chosen = ""): Option[] {
  const known = world
    .actors(["villager"])
    .flatMap(({ name: owner, items }) =>
      items.filter(isInnocence).map(({ uuid, name }) => ({ value: uuid, label: say("npc.originOf", { name, owner }) })),
    );
  const gone =
    chosen && !known.some(({ value }) => value === chosen) ? [{ value: chosen, label: say("npc.originGone") }] : [];
  const options = [{ value: "", label: say("npc.noOrigin") }, ...known, ...gone];
  return options.map((option) => ({ ...option, selected: option.value === chosen }));
}

/** W4 */
export function pointsView(scores: readonly number[]): { points: number; total: number; isOff: boolean } {
  const points = scores.reduce((sum, score) => sum + score, 0);
  return { points, total: NPC_POINTS, isOff: points !== NPC_POINTS };
}

export function adjectiveSlots(written?: Npc["adjectives"]): object[] {
  return SLOTS.map((id) => ({ id, label: say(`slot.${id}`), fallback: say(`adjective.${id}`), value: written?.[id] }));
}

function npcView({ system }: ActorRecord<Npc>, world: World): object {
  const origin = system.origin ? world.item(system.origin) : undefined;
  const state = isInnocence(origin) ? innocenceState(origin.system) : "";
  return {
    points: pointsView(Object.values(system.scores)),
    slots: adjectiveSlots(system.adjectives),
    origins: originOptions(world, system.origin),
    origin: origin && { uuid: origin.uuid, name: origin.name, state: state && say(`innocence.${state}`) },
  };
}

function figureView({ type }: CharacterRecord): object {
  return {
    permanent: permanentConsequence(type),
    powers: ["dice", type, "backlash"].map((power) => ({
      name: say(`power.${power}.name`),
      text: say(`power.${power}.text`),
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
    fates: optionsOf(["", ...FATES], "fate", system.fate),
    fateNote: system.fate && say(type === "villager" ? `sheet.scene.${system.fate}` : `sheet.dead.${system.fate}`),
    titles: holds.map((title) => ({ label: say(`village.${title}`), tip: say(`tip.${title}`) })),
    scores: APPROACHES.map((id) => ({
      id,
      label: say(`score.${id}`),
      value: system.scores[id],
      tip: approachBar(actor, id) ?? say(`tip.${id}`),
      pool: approachBar(actor, id) ? say("sheet.never") : say("count.dice", { count: poolOf(actor, id) }),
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
    durations: optionsOf(DURATIONS, "duration", system.duration),
    end: holder && endOfConsequence(system, holder.type, world.ledger(village).block).text,
  };
}
