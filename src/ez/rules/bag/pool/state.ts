import { type Line, line, type Text } from "../../../../core/text.ts";
import { type ActorRecord, owns, type Viewer, type World } from "../../../../core/world.ts";
import type { BuiltBag } from "../build.ts";
import type { Recipe } from "../recipe.ts";
import type { Group, Token, TokenSymbol } from "../tokens.ts";

export const POOL_TYPE = "pool";

/** The player's side is V, the opposition's or the second player's X. */
export type Side = "V" | "X";

/** Someone in the conflict: an actor, a user with no actor, or just a name. */
export interface Party {
  name: string;
  actor?: string;
  user?: string;
}

export interface Draw {
  token: Token;
  /** Its place in its chain, from 1. */
  depth: number;
  /** Why it went back into the bag, if it did. */
  back?: "floor" | "returns";
  /** Named before the draw, and so never changed (E19). */
  stake?: string;
  /** What the table said of it afterwards. */
  note?: string;
  /** The other goal that it widened to (E17). */
  goal?: string;
  spent?: Line[];
  /** UUID of the compel that it was spent on. */
  compel?: string;
}

/** E23 */
export interface Clause {
  text: string;
  /** The index of the V that carries it. */
  draw: number;
  removed?: true;
}

export interface PoolState {
  goal: string;
  /** The name of the compel that this conflict tries to break (E24). */
  resists?: string;
  drawer: Party;
  opponent: Party;
  place: Party;
  /** Those who handed the draw on. */
  earlier: Party[];
  recipe: Recipe;
  /** What is in the bag now. */
  bag: BuiltBag;
  out: Group[];
  draws: Draw[];
  /** How deep each chain is. */
  chains: Record<TokenSymbol, number>;
  /** The bag in notation, each time that it changed. `at` counts the draws before. */
  pools: { at: number; notation: string }[];
  /** What the next X will cost. */
  stake: string;
  clauses: Clause[];
  /** How many draws there had been at the last manoeuvre. */
  manoeuvreAt: number;
  closedChain?: { chain: TokenSymbol; at: number };
  ending?: Line;
  /** An X ended it, so only a GM can reopen it (E25). */
  isBroken?: true;
  /** The game session in which it last closed, or until then opened. */
  session: number;
}

export function isOpen(state: PoolState): boolean {
  return !state.ending && state.bag.outcome === "draw";
}

export function isVersus(state: Pick<PoolState, "recipe">): boolean {
  return state.recipe.base === "versus";
}

export function partyOn(state: PoolState, side: Side): Party {
  return side === "V" ? state.drawer : state.opponent;
}

export function sideName(state: PoolState, side: Side): Text {
  return partyOn(state, side).name || line(`bag.${isVersus(state) ? "player" : "side"}.${side}`);
}

/** The sides that a player, not a GM, can be on. */
export function playedSides(state: PoolState): Side[] {
  return isVersus(state) ? ["V", "X"] : ["V"];
}

export function controls(viewer: Viewer, party: Party, world: World): boolean {
  return party.actor ? owns(viewer, world.actor(party.actor)) : viewer.isGM || party.user === viewer.id;
}

export function sidesOf(state: PoolState, viewer: Viewer, world: World): Side[] {
  if (viewer.isGM) return ["V", "X"];
  return playedSides(state).filter((side) => controls(viewer, partyOn(state, side), world));
}

/** A GM opened it for nobody in particular, so any player may take it up. */
export function isUnclaimed({ actor, user }: Party): boolean {
  return !actor && !user;
}

export function isGone(party: Party, world: World): boolean {
  return Boolean(party.actor && !world.actor(party.actor));
}

export function partiesOf({ drawer, opponent, earlier, place }: PoolState): Party[] {
  return [drawer, opponent, ...earlier, place];
}

export function actorUuids(state: PoolState): string[] {
  return [...new Set(partiesOf(state).flatMap(({ actor }) => actor ?? []))];
}

export function actorsIn(state: PoolState, world: World): ActorRecord[] {
  return actorUuids(state).flatMap((uuid) => world.actor(uuid) ?? []);
}
