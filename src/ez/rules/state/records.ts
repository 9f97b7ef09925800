import type { ActorRecord, DocumentRecord, ItemRecord } from "../../../core/world.ts";

export const ACTOR_TYPES = ["character", "npc", "faction", "place"] as const;
/** The actors that others can inherit from. */
export const SOURCE_TYPES = ["faction", "place"] as const;
export const ITEM_TYPES = ["status", "aspect", "track"] as const;

/** How long something lasts, shortest first. "For now" is `conflict`. */
export const SCOPES = ["conflict", "scene", "session", "permanent"] as const;
export const LIFTS = ["none", "conflict", "scene", "session"] as const;
export const DISABLINGS = ["none", "conflict", "scene", "permanent"] as const;
/** What the GM keeps from players: nothing, everything but the name, or the whole trait. */
export const HIDINGS = ["none", "value", "all"] as const;
export const CHANNELS = ["none", "physical", "mental", "social", "magical", "resource"] as const;
/** The base of the conflict that breaks a compel (E24); `none` for an ordinary status. */
export const COMPELS = ["none", "extreme", "heroic"] as const;
export const SIDES = ["strength", "weakness"] as const;
export const RESOURCE_KINDS = ["potential", "monitored", "inevitable"] as const;
export const TRACK_KINDS = ["plain", ...RESOURCE_KINDS, "ruin"] as const;
export const DRIFTS = ["down", "up"] as const;

/** No value of a track lies further from zero. */
export const TRACK_LIMIT = 999;
export const RUIN_LENGTH = 5;

export type ActorType = (typeof ACTOR_TYPES)[number];
export type ItemType = (typeof ITEM_TYPES)[number];
export type Scope = (typeof SCOPES)[number];
export type Disabling = (typeof DISABLINGS)[number];
export type Hiding = (typeof HIDINGS)[number];
export type Channel = (typeof CHANNELS)[number];
export type Compel = (typeof COMPELS)[number];
export type TrackKind = (typeof TRACK_KINDS)[number];

export interface ActorSystem {
  concept: string;
  notes: string;
  /** UUIDs of the factions and places that it inherits from (E35). */
  sources: string[];
}

interface TraitSystem {
  notes: string;
  hidden: Hiding;
}

interface Damage {
  channel: Channel;
  /** The kind of attack that can do no more than this (E41); blank for cumulative damage. */
  cappedFor: string;
}

export interface StatusSystem extends TraitSystem, Damage {
  scope: Scope;
  lifted: (typeof LIFTS)[number];
  /** It is over, and kept only so that the step that ended it can be undone. */
  ended: boolean;
  /** The id of the card whose conflict "for now" means; blank when it was set by hand. */
  card: string;
  /** The actions that it blocks, in the table's own words. */
  blocks: string;
  compel: Compel;
}

export interface AspectSystem extends TraitSystem {
  side: (typeof SIDES)[number];
  disabled: Disabling;
  /** The id of the card whose conflict "for now" means; blank when it was set by hand. */
  card: string;
}

/** Both ends are inside the band. */
export interface Band {
  from: number;
  to: number;
  name: string;
}

/** A counter is a track with no bands (E32). */
export interface TrackSystem extends TraitSystem, Damage {
  kind: TrackKind;
  value: number;
  min: number;
  max: number;
  start: number;
  bands: Band[];
  /** Which way time moves an inevitable resource. */
  drift: (typeof DRIFTS)[number];
  /** A ruin that adds five tokens, not three. */
  aggressive: boolean;
  /** A ruin that only draws move. */
  ignoresTime: boolean;
  /** The furthest from its start that the attack named in `cappedFor` takes it. */
  cap: number;
}

export type EzActor = ActorRecord<ActorSystem> & { readonly type: ActorType };
export type StatusRecord = ItemRecord<StatusSystem> & { readonly type: "status" };
export type AspectRecord = ItemRecord<AspectSystem> & { readonly type: "aspect" };
export type TrackRecord = ItemRecord<TrackSystem> & { readonly type: "track" };
export type TraitRecord = StatusRecord | AspectRecord | TrackRecord;

export function isOneOf<Option extends string>(options: readonly Option[], value: unknown): value is Option {
  return options.some((option) => option === value);
}

export function isEzActor(actor: ActorRecord | undefined): actor is EzActor {
  return isOneOf(ACTOR_TYPES, actor?.type);
}

export function isTraitRecord(item: DocumentRecord | undefined): item is TraitRecord {
  return isOneOf(ITEM_TYPES, item?.type);
}

const actor = (): ActorSystem => ({ concept: "", notes: "", sources: [] });
const TRAIT = { notes: "", hidden: "none" } as const;
const NO_DAMAGE = { channel: "none", cappedFor: "" } as const;

/** The `system` of a new document of each type. */
export const DEFAULTS = {
  character: actor,
  npc: actor,
  faction: actor,
  place: actor,
  status: (): StatusSystem => ({
    ...TRAIT,
    ...NO_DAMAGE,
    scope: "scene",
    lifted: "none",
    ended: false,
    card: "",
    blocks: "",
    compel: "none",
  }),
  aspect: (): AspectSystem => ({ ...TRAIT, side: "strength", disabled: "none", card: "" }),
  track: (): TrackSystem => ({
    ...TRAIT,
    ...NO_DAMAGE,
    kind: "plain",
    value: 0,
    min: 0,
    max: RUIN_LENGTH,
    start: 0,
    bands: [],
    drift: "down",
    aggressive: false,
    ignoresTime: false,
    cap: 0,
  }),
};
