import type { Line, Text } from "../../core/text.ts";
import type { ActorRecord } from "../../core/world.ts";
import { ACTOR_TYPES, isNpc } from "../rules/actors.ts";

const MOST_SHOWN = 40;
const SEARCH_FROM = 10;

export interface Person {
  uuid: string;
  name: string;
  img: string;
  detail: Text;
  chosen: boolean;
  ban: Line | undefined;
}

export interface PeopleOptions {
  search: string;
  /** UUIDs that head the list: targeted tokens, and whoever was just made. */
  first: readonly string[];
  chosen?: readonly string[];
  banOf?(this: void, actor: ActorRecord): Line | undefined;
}

/** A list of characters to pick from, short enough to draw at once in a world of hundreds. */
export function peopleView(
  actors: readonly ActorRecord[],
  { search, first, chosen = [], banOf }: PeopleOptions,
): object {
  const rank = ({ uuid, type }: ActorRecord): number =>
    first.includes(uuid) ? -1 : ACTOR_TYPES.findIndex((known) => known === type);
  const all = [...new Map(actors.map((actor) => [actor.uuid, actor])).values()];
  const sought = search.trim().toLowerCase();
  const roleOf = (actor: ActorRecord): string => (isNpc(actor) ? actor.system.role : "");
  const found = all
    .filter((actor) => chosen.includes(actor.uuid) || `${actor.name} ${roleOf(actor)}`.toLowerCase().includes(sought))
    .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
  const shown = found.filter(({ uuid }, i) => i < MOST_SHOWN || chosen.includes(uuid));
  const list = shown.map((actor): Person => {
    const { uuid, name, img, type } = actor;
    const detail = roleOf(actor) || { key: `TYPES.Actor.${type}` };
    return { uuid, name, img, detail, chosen: chosen.includes(uuid), ban: banOf?.(actor) };
  });
  return { list, isSearchable: all.length >= SEARCH_FROM, more: found.length - shown.length };
}
