import type { Audience, Card } from "./card.ts";
import type { World } from "./world.ts";

/** Ids of the users to whom a card is whispered. A public card has none. */
export function readersOf({ audience, actors, users }: Card, world: World): string[] {
  if (audience === "public") return [];
  const players = audience === "gm" ? [] : [...users, ...actors.flatMap((uuid) => world.actor(uuid)?.players ?? [])];
  return world.users().flatMap(({ id, isGM }) => (isGM || players.includes(id) ? id : []));
}

/** Foundry's chat menu changes only a message's readers, and then they outrank what the card says of itself. */
export function audienceOf({ audience }: Card, readers: readonly string[]): Audience {
  if (!readers.length) return "public";
  return audience === "public" ? "gm" : audience;
}
