import type { MoveContext } from "../../../core/move-context.ts";
import { refuse } from "../../../core/refusal.ts";
import { type Line, line, secret } from "../../../core/text.ts";
import type { ActorRecord } from "../../../core/world.ts";
import {
  type Channel,
  type Compel,
  DISABLINGS,
  type Duration,
  DURATIONS,
  isOneOf,
  type ItemType,
  LIFTS,
  STATUS,
} from "./records.ts";
import { lineAbout } from "./report.ts";
import { hasEnded, isOfType, ownTraits, sightOf, type Trait, traitAt, type TraitOfType } from "./traits.ts";

/** `none` is shorter than any scope. */
export function outlasts(scope: Duration | "none", other: Duration | "none"): boolean {
  return DURATIONS.findIndex((known) => known === scope) > DURATIONS.findIndex((known) => known === other);
}

/** "For now", "for the scene" and so on, to stand inside a sentence. */
export function durationLabel(scope: Duration): Line {
  return line(`ez.state.for.${scope}`);
}

/** A trait that a move names. One that the sender cannot see is refused in the same words as one that is gone. */
export function needTrait<Type extends ItemType>(context: MoveContext, uuid: string, type: Type): TraitOfType<Type> {
  const trait = traitAt(context.world, uuid);
  const isThere = trait && !hasEnded(trait.item) && sightOf(trait.item, context.sender) !== "none";
  return isThere && isOfType(trait, type) ? trait : refuse("ez.state.refusal.traitGone");
}

export interface NewStatus {
  name: string;
  scope: Duration;
  /** The card whose closing ends it, if it lasts "for now". */
  card: string;
  compel?: Compel;
  channel?: Channel;
  hidden?: boolean;
}

/** Gives a status or compel and returns its UUID. One that the actor already has is renewed, and never shortened. */
export function giveStatus(context: MoveContext, actor: ActorRecord, status: NewStatus): string {
  const { name, scope, card, compel = "none", channel = "none" } = status;
  const hidden = status.hidden ? "all" : "none";
  const twin = ownTraits(actor)
    .filter((trait) => isOfType(trait, "status"))
    .map(({ item }) => item)
    .find((item) => item.name.toLowerCase() === name.toLowerCase() && item.system.hidden === hidden);
  const lasts = twin && !twin.system.ended && outlasts(twin.system.scope, scope) ? twin.system.scope : scope;
  const key = compel === "none" ? "ez.state.log.given" : "ez.state.log.compelled";
  const text = line(key, { actor: actor.name, name, duration: durationLabel(lasts) });
  context.log(status.hidden ? secret(text) : text);

  if (!twin) {
    return context.createItem(actor, STATUS, name, {
      scope: lasts,
      ended: false,
      lifted: "none",
      card,
      compel,
      channel,
      hidden,
    });
  }
  context.set(twin, "scope", lasts);
  context.set(twin, "ended", false);
  context.set(twin, "lifted", "none");
  context.set(twin, "card", card);
  if (compel !== "none" || twin.system.ended) context.set(twin, "compel", compel);
  if (channel !== "none") context.set(twin, "channel", channel);
  return twin.uuid;
}

export function lengthenStatus(context: MoveContext, status: Trait, scope: Duration): void {
  if (status.item.type === "status") context.set(status.item, "scope", scope);
  context.log(lineAbout(status, "ez.state.log.lengthened", { duration: durationLabel(scope) }));
}

/** Lifts a status (E33) or disables an aspect (E34). "For now" lasts until `card` closes. */
export function suspend(context: MoveContext, trait: Trait, scope: Duration, card: string): void {
  const { item } = trait;
  if (item.type === "track") return;
  const field = item.type === "aspect" ? "disabled" : "lifted";
  if (item.type === "aspect" && isOneOf(DISABLINGS, scope)) context.set(item, "disabled", scope);
  if (item.type === "status" && isOneOf(LIFTS, scope)) context.set(item, "lifted", scope);
  if (scope === "conflict") context.set(item, "card", card);
  context.log(lineAbout(trait, `ez.state.log.${field}`, { duration: durationLabel(scope) }));
}
