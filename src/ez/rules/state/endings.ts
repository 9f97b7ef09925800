import type { MoveContext } from "../../../core/move-context.ts";
import type { Line } from "../../../core/text.ts";
import type { Duration } from "./records.ts";
import { everyActor, lineAbout } from "./report.ts";
import { outlasts } from "./tag-changes.ts";
import { ownTraits, type Trait } from "./traits.ts";

/** Ends, brings back or restores one trait if its time is up with `ending`, and says which (E33, E34). */
export function expire(context: MoveContext, trait: Trait, ending: Duration): Line[] {
  const { item } = trait;
  const isUp = (scope: Duration | "none"): boolean => scope !== "none" && !outlasts(scope, ending);

  if (item.type === "aspect" && isUp(item.system.disabled)) {
    context.set(item, "disabled", "none");
    return [lineAbout(trait, "ez.state.log.restored")];
  }
  if (item.type !== "status" || item.system.ended) return [];
  if (isUp(item.system.scope)) {
    context.set(item, "ended", true);
    return [lineAbout(trait, "ez.state.log.ended")];
  }
  if (!isUp(item.system.lifted)) return [];
  context.set(item, "lifted", "none");
  return [lineAbout(trait, "ez.state.log.returned")];
}

/**
 * Ends what lasts only for this card's conflict: whatever the card itself set "for now", on anyone, and whatever
 * was set so by hand on the actors named. Another open conflict keeps its own.
 */
export function endConflict(context: MoveContext, participants: readonly string[]): void {
  for (const trait of everyActor(context.world).flatMap(ownTraits)) {
    if (trait.item.type === "track") continue;
    const { card } = trait.item.system;
    if (card ? card === context.cardId : participants.includes(trait.holder.uuid)) {
      context.log(...expire(context, trait, "conflict"));
    }
  }
}
