import type { Line } from "../../../core/text.ts";
import type { Turn } from "../../../core/turn.ts";
import type { Scope } from "./records.ts";
import { everyActor, lineAbout } from "./report.ts";
import { outlasts } from "./tag-changes.ts";
import { ownTraits, type Trait } from "./traits.ts";

/** Ends, brings back or restores one trait if its time is up with `ending`, and says which (E33, E34). */
export function expire(turn: Turn, trait: Trait, ending: Scope): Line[] {
  const { item } = trait;
  const isUp = (scope: Scope | "none"): boolean => scope !== "none" && !outlasts(scope, ending);
  const change = (path: string, to: unknown, key: string): Line[] => {
    turn.set(item, path, to);
    return [lineAbout(trait, key)];
  };
  if (item.type === "aspect" && isUp(item.system.disabled)) return change("disabled", "none", "ez.state.log.restored");
  if (item.type !== "status" || item.system.ended) return [];
  if (isUp(item.system.scope)) return change("ended", true, "ez.state.log.ended");
  return isUp(item.system.lifted) ? change("lifted", "none", "ez.state.log.returned") : [];
}

/**
 * Ends what lasts only for this card's conflict: whatever the card itself set "for now", on anyone, and whatever
 * was set so by hand on the actors named. Another open conflict keeps its own.
 */
export function endConflict(turn: Turn, participants: readonly string[]): void {
  for (const trait of everyActor(turn.world).flatMap(ownTraits)) {
    if (trait.item.type === "track") continue;
    const { card } = trait.item.system;
    if (card ? card === turn.cardId : participants.includes(trait.holder.uuid)) {
      turn.log(...expire(turn, trait, "conflict"));
    }
  }
}
