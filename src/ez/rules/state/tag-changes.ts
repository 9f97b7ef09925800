import { refuse } from "../../../core/refusal.ts";
import { type Line, line, secret } from "../../../core/text.ts";
import type { Turn } from "../../../core/turn.ts";
import type { ActorRecord } from "../../../core/world.ts";
import { type Channel, type Compel, type ItemType, type Scope, SCOPES } from "./records.ts";
import { lineAbout } from "./report.ts";
import { hasEnded, isOfType, ownTraits, sightOf, type Trait, traitAt, type TraitOfType } from "./traits.ts";

/** `none` is shorter than any scope. */
export function outlasts(scope: Scope | "none", other: Scope | "none"): boolean {
  return SCOPES.findIndex((known) => known === scope) > SCOPES.findIndex((known) => known === other);
}

/** "For now", "for the scene" and so on, to stand inside a sentence. */
export function duration(scope: Scope): Line {
  return line(`ez.state.for.${scope}`);
}

/** A trait that a move names. One that the sender cannot see is refused in the same words as one that is gone. */
export function needTrait<Type extends ItemType>(turn: Turn, uuid: string, type: Type): TraitOfType<Type> {
  const trait = traitAt(turn.world, uuid);
  const isThere = trait && !hasEnded(trait.item) && sightOf(trait.item, turn.sender) !== "none";
  return isThere && isOfType(trait, type) ? trait : refuse("ez.state.refusal.traitGone");
}

export interface NewStatus {
  name: string;
  scope: Scope;
  /** The card whose closing ends it, if it lasts "for now". */
  card: string;
  compel?: Compel;
  channel?: Channel;
  hidden?: boolean;
}

/** Gives a status or compel and returns its UUID. One that the actor already has is renewed, and never shortened. */
export function giveStatus(turn: Turn, actor: ActorRecord, status: NewStatus): string {
  const { name, scope, card, compel = "none", channel = "none" } = status;
  const hidden = status.hidden ? "all" : "none";
  const twin = ownTraits(actor)
    .filter((trait) => isOfType(trait, "status"))
    .map(({ item }) => item)
    .find((item) => item.name.toLowerCase() === name.toLowerCase() && item.system.hidden === hidden);
  const lasts = twin && !twin.system.ended && outlasts(twin.system.scope, scope) ? twin.system.scope : scope;
  const key = compel === "none" ? "ez.state.log.given" : "ez.state.log.compelled";
  const text = line(key, { actor: actor.name, name, duration: duration(lasts) });
  turn.log(status.hidden ? secret(text) : text);

  const fields = { scope: lasts, ended: false, lifted: "none", card };
  if (!twin) return turn.createItem(actor, { type: "status", name, system: { ...fields, compel, channel, hidden } });
  for (const [path, value] of Object.entries(fields)) turn.set(twin, path, value);
  if (compel !== "none" || twin.system.ended) turn.set(twin, "compel", compel);
  if (channel !== "none") turn.set(twin, "channel", channel);
  return twin.uuid;
}

export function lengthenStatus(turn: Turn, status: Trait, scope: Scope): void {
  turn.set(status.item, "scope", scope);
  turn.log(lineAbout(status, "ez.state.log.lengthened", { duration: duration(scope) }));
}

/** Lifts a status (E33) or disables an aspect (E34). "For now" lasts until `card` closes. */
export function suspend(turn: Turn, trait: Trait, scope: Scope, card: string): void {
  const field = trait.item.type === "aspect" ? "disabled" : "lifted";
  turn.set(trait.item, field, scope);
  if (scope === "conflict") turn.set(trait.item, "card", card);
  turn.log(lineAbout(trait, `ez.state.log.${field}`, { duration: duration(scope) }));
}
