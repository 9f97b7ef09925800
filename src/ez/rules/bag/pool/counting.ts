import { refuse } from "../../../../core/refusal.ts";
import { line } from "../../../../core/text.ts";
import type { Turn } from "../../../../core/turn.ts";
import { moveTrack } from "../../state/track-changes.ts";
import { countsNow, isOfType, sightOf, traitAt, traitsOf } from "../../state/traits.ts";
import type { Edge, Part } from "../recipe.ts";
import type { ProposedPart } from "../schemas.ts";
import { actorsIn, type PoolState } from "./state.ts";
import { edgeOf, traitsAmong } from "./traits.ts";

/** E37: a monitored resource is used when it counts for the side that has it, or, lying about, for the player. */
function isUsed(state: PoolState, turn: Turn, uuid: string, power: number): boolean {
  const holder = turn.world.actor((power > 0 ? state.drawer : state.opponent).actor ?? "");
  const place = power > 0 ? turn.world.actor(state.place.actor ?? "") : undefined;
  return [holder, place].some((actor) => actor && traitsOf(turn.world, actor).some(({ item }) => item.uuid === uuid));
}

function countTrait(state: PoolState, turn: Turn, uuid: string, power: number, before: readonly Part[]): Edge {
  const trait = traitsAmong(turn.world, actorsIn(state, turn.world)).find(({ item }) => item.uuid === uuid);
  if (!trait || sightOf(trait.item, turn.sender) === "none") refuse("ez.state.refusal.traitGone");
  const { name } = trait.item;
  const isSame = (part: Part): part is Edge => part.kind === "edge" && part.item === uuid;
  if (state.recipe.parts.some(isSame)) refuse("bag.refusal.countedAlready", { name });
  const edge = edgeOf(trait, power);
  if (before.some((part) => isSame(part) && part.used)) return { ...edge, used: true };
  // A refusal would give away a hidden value, so such a trait is the GM's to strike out.
  if (trait.item.system.hidden === "none")
    turn.insist(countsNow(trait.item), line("bag.refusal.doesNotCount", { name }));
  const isSpent =
    isOfType(trait, "track") &&
    trait.item.system.kind === "monitored" &&
    isUsed(state, turn, uuid, power) &&
    moveTrack(turn, trait, -1) !== 0;
  return isSpent ? { ...edge, used: true } : edge;
}

/** Adds proposed parts to the recipe. `before` are the parts that it had, so that a resource is paid for once. */
export function addParts(state: PoolState, turn: Turn, parts: ProposedPart[], before: readonly Part[] = []): void {
  for (const part of parts) {
    const isSingle = part.kind === "support" || part.kind === "magic" || part.kind === "discretion";
    if (isSingle && state.recipe.parts.some(({ kind, struck }) => kind === part.kind && !struck)) {
      refuse(`bag.refusal.once.${part.kind}`);
    }
    state.recipe.parts.push(part.kind === "trait" ? countTrait(state, turn, part.item, part.power, before) : part);
  }
}

/** A resource that the GM strikes out was never used, and is paid for again if it is restored. */
export function settleResource(turn: Turn, part: Part): void {
  const trait = part.kind === "edge" && part.used && traitAt(turn.world, part.item ?? "");
  if (trait && isOfType(trait, "track")) moveTrack(turn, trait, part.struck ? 1 : -1);
}
