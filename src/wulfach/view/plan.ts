import { owns, type Viewer, type World } from "../../core/world.ts";
import { livingCharacters, runsTheStory } from "../rules/actors.ts";
import { challengeBan } from "../rules/protections.ts";
import { meetingWarnings, presentHolders } from "../rules/village/holders.ts";
import { village } from "../rules/village/state.ts";
import { peopleView } from "./people.ts";

/** A conflict that is about to be opened. */
export interface Plan {
  initiator: string;
  opponents: string[];
  /** Who heads the list. They may be tokens' actors, which the world's own list lacks. */
  first: string[];
  goal: string;
  search: string;
}

/** W9, W10, W41, W46 */
export function planView({ initiator, opponents, first, goal, search }: Plan, viewer: Viewer, world: World): object {
  const { block } = world.ledger(village);
  const known = [...first.flatMap((uuid) => world.actor(uuid) ?? []), ...livingCharacters(world)];
  const everyone = [...new Map(known.map((actor) => [actor.uuid, actor])).values()];
  const company = everyone.filter(({ uuid }) => uuid === initiator || opponents.includes(uuid));
  const others = everyone.filter(({ uuid }) => uuid !== initiator);
  return {
    goal,
    initiators: everyone
      .filter((actor) => owns(viewer, actor))
      .map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === initiator })),
    people: peopleView(others, { search, first, chosen: opponents, banOf: (actor) => challengeBan(actor, block) }),
    warnings: meetingWarnings(company, presentHolders(world).shunned),
    mayMakeNpc: runsTheStory(viewer, world),
  };
}
