import { type Line, line } from "../../../core/text.ts";
import type { World } from "../../../core/world.ts";
import { type CharacterRecord, livingCharacters } from "../actors.ts";
import { type Village, village } from "./state.ts";

export const TITLES = ["favourite", "shunned"] as const;
export type Title = (typeof TITLES)[number];

const TERMS = { favourite: { score: "fear", seats: 1 }, shunned: { score: "lycanthropy", seats: 2 } } as const;

export interface Holders {
  holders: CharacterRecord[];
  /** Those among whom the GM may fill a seat that a tie leaves empty. */
  tied: CharacterRecord[];
}

/** W45–W47: who holds a title now, given who held it last. It walks the world's actors. */
export function holdersOf(title: Title, world: World, last: Village = world.ledger(village)): Holders {
  const { score, seats } = TERMS[title];
  const scoreOf = (actor: CharacterRecord): number => actor.system.scores[score];
  const ranked = livingCharacters(world, ["villager"]).sort((a, b) => scoreOf(b) - scoreOf(a));
  const lastSeated = ranked[seats - 1];
  if (!lastSeated) return { holders: ranked, tied: [] };
  const above = ranked.filter((actor) => scoreOf(actor) > scoreOf(lastSeated));
  const level = ranked.filter((actor) => scoreOf(actor) === scoreOf(lastSeated));
  const free = seats - above.length;
  if (level.length === free) return { holders: [...above, ...level], tied: [] };
  const sitting = level.filter(({ uuid }) => last[title].includes(uuid));
  const staying = sitting.length > free ? [] : sitting;
  const tied = staying.length < free ? level.filter((actor) => !staying.includes(actor)) : [];
  return { holders: [...above, ...staying], tied };
}

/** The holders as the village stores them. */
export function presentHolders(world: World): Pick<Village, Title> {
  const uuids = (title: Title): string[] => holdersOf(title, world).holders.map(({ uuid }) => uuid);
  return { favourite: uuids("favourite"), shunned: uuids("shunned").sort() };
}

/** W46: a warning for each member of this company who may not be in it. */
export function meetingWarnings(
  company: readonly { uuid: string; name: string; type: string }[],
  shunned: readonly string[],
): Line[] {
  if (!company.some(({ type }) => type === "werewolf")) return [];
  return company
    .filter(({ uuid }) => shunned.includes(uuid))
    .map(({ name }) => line("wulfach.warning.meeting", { name }));
}
