import type { MoveContext } from "../../../core/move-context.ts";
import { type Line, line, secret, type Text, visibleLines } from "../../../core/text.ts";
import type { World } from "../../../core/world.ts";
import { ACTOR_TYPES, type EzActor, isEzActor } from "./records.ts";
import { presentPlace } from "./story.ts";
import { ancestorsOf, type Trait } from "./traits.ts";

/** A line about a trait, which is secret while any of the trait is hidden. */
export function lineAbout({ item, holder }: Trait, key: string, params?: Record<string, Text>): Line {
  const text = line(key, { actor: holder.name, name: item.name, ...params });
  return item.system.hidden === "none" ? text : secret(text);
}

/** Posts a notice, to the GMs alone if all of it is secret, and nothing if there is nothing to tell. */
export function announce(context: MoveContext, title: Line, lines: Line[]): void {
  if (lines.length) context.announce({ game: "ez", title, lines }, visibleLines(lines, false).length ? "public" : "gm");
}

/** Every actor that has state, those of unlinked tokens included. */
export function everyActor(world: World): EzActor[] {
  return [...world.actors(ACTOR_TYPES), ...world.tokenActors(ACTOR_TYPES)].filter(isEzActor);
}

/**
 * The UUIDs of the players' actors, the present place and all that these inherit from. What befalls anyone else
 * outside a conflict is told to GMs only, or a step of time would give away what the GM has prepared.
 */
export function onStage(world: World, actors: EzActor[] = everyActor(world)): Set<string> {
  const place = presentPlace(world);
  const known = [...actors.filter(({ players }) => players.length), ...(place ? [place] : [])];
  return new Set(known.flatMap((actor) => [actor, ...ancestorsOf(world, actor)]).map(({ uuid }) => uuid));
}

/** Tokens of one actor often say the same thing, as does the actor itself. */
export function withoutRepeats(lines: Line[]): Line[] {
  return [...new Map(lines.map((entry) => [JSON.stringify(entry), entry])).values()];
}
