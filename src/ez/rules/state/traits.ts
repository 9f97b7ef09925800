import { type ActorRecord, holderOf, type Viewer, type World } from "../../../core/world.ts";
import {
  type EzActor,
  isEzActor,
  isOneOf,
  isTraitRecord,
  SOURCE_TYPES,
  type TrackRecord,
  type TraitRecord,
} from "./records.ts";

const RUIN_TOKENS = 3;
const AGGRESSIVE_RUIN_TOKENS = 5;

/** A status, aspect or track, with the actor that holds it. */
export interface Trait<Item extends TraitRecord = TraitRecord> {
  item: Item;
  holder: ActorRecord;
  /** The actor that was asked about has it from `holder`, a faction or place. */
  inherited: boolean;
}

export type TraitOfType<Type extends TraitRecord["type"]> = Trait<Extract<TraitRecord, { type: Type }>>;

export function isOfType<Type extends TraitRecord["type"]>(trait: Trait, type: Type): trait is TraitOfType<Type> {
  return trait.item.type === type;
}

/** Every faction and place above an actor, nearest first and each once, whatever loops stored data may hold (E35). */
export function ancestorsOf(world: World, actor: ActorRecord): EzActor[] {
  const found = new Map<string, ActorRecord>([[actor.uuid, actor]]);
  // A Map's iterator also visits what is added on the way.
  for (const heir of found.values()) {
    for (const uuid of isEzActor(heir) ? heir.system.sources : []) {
      const source = world.actor(uuid);
      if (source && !found.has(uuid)) found.set(uuid, source);
    }
  }
  return [...found.values()].slice(1).filter(isEzActor);
}

/** Why an actor cannot inherit from `source`, if it cannot. */
export function inheritanceFault(
  world: World,
  heir: EzActor,
  source: ActorRecord,
): "notSource" | "already" | "loop" | undefined {
  if (!isOneOf(SOURCE_TYPES, source.type)) return "notSource";
  if (heir.system.sources.includes(source.uuid)) return "already";
  return [source, ...ancestorsOf(world, source)].some(({ uuid }) => uuid === heir.uuid) ? "loop" : undefined;
}

/** What an actor itself holds, ended statuses included. */
export function ownTraits(holder: ActorRecord): Trait[] {
  return holder.items.filter(isTraitRecord).map((item) => ({ item, holder, inherited: false }));
}

export function hasEnded(item: TraitRecord): boolean {
  return item.type === "status" && item.system.ended;
}

/** An actor's own traits, then the inherited ones. Ended statuses are left out; hidden traits are not. */
export function traitsOf(world: World, actor: ActorRecord): Trait[] {
  const inherited = ancestorsOf(world, actor)
    .flatMap(ownTraits)
    .map((trait) => ({ ...trait, inherited: true }));
  return [...ownTraits(actor), ...inherited].filter(({ item }) => !hasEnded(item));
}

export function traitAt(world: World, uuid: string): Trait | undefined {
  const [item, holder] = [world.item(uuid), world.actor(holderOf(uuid))];
  return isTraitRecord(item) && holder ? { item, holder, inherited: false } : undefined;
}

/** Whether it can count for or against anyone now: not ended or lifted (E33), disabled (E34) or used up (E37). */
export function countsNow(item: TraitRecord): boolean {
  if (item.type === "status") return !item.system.ended && item.system.lifted === "none";
  if (item.type === "aspect") return item.system.disabled === "none";
  return item.system.kind !== "monitored" || item.system.value > Math.max(0, item.system.min);
}

/** What a viewer may see of a trait: everything, its name alone, or not even that it exists. */
export function sightOf(item: TraitRecord, viewer: Pick<Viewer, "isGM">): "all" | "name" | "none" {
  if (viewer.isGM || item.system.hidden === "none") return "all";
  return item.system.hidden === "value" ? "name" : "none";
}

export interface Ruin extends Trait<TrackRecord> {
  /** How many O it adds. */
  tokens: number;
}

/** The ruins that join a bag unasked: the drawer's and the place's, inherited and hidden ones too, each once (E12). */
export function ruinsInBag(world: World, drawer: ActorRecord | undefined, place: ActorRecord | undefined): Ruin[] {
  const ruins = new Map<string, Ruin>();
  for (const trait of [drawer, place].flatMap((actor) => (actor ? traitsOf(world, actor) : []))) {
    if (!isOfType(trait, "track") || trait.item.system.kind !== "ruin" || ruins.has(trait.item.uuid)) continue;
    ruins.set(trait.item.uuid, {
      ...trait,
      tokens: trait.item.system.aggressive ? AGGRESSIVE_RUIN_TOKENS : RUIN_TOKENS,
    });
  }
  return [...ruins.values()];
}
