import type { Data, Stored } from "./shared/data.ts";
import { LEVELS, ROLES, type WorldData } from "./shared/protocol.ts";

/** A readable id that is the same on every start. */
export function idFor(name: string): string {
  return name
    .replace(/[^A-Za-z0-9]/g, "")
    .padEnd(16, "0")
    .slice(0, 16);
}

export function user(name: string, role: number, character?: string): Stored {
  return { _id: idFor(`user${name}`), name, role, character: character && idFor(character) };
}

function actor(name: string, type: string, owner: string | undefined, system: Data = {}, items: Data[] = []): Stored {
  return {
    _id: idFor(name),
    name,
    type,
    system,
    items: items.map((item, sort) => ({ _id: idFor(`item${sort}${name}`), sort, ...item })),
    // Everyone may play the cast that has no player, so that one visitor can take both sides in one tab.
    ownership: owner ? { default: LEVELS.OBSERVER, [idFor(`user${owner}`)]: LEVELS.OWNER } : { default: LEVELS.OWNER },
    prototypeToken: { actorLink: owner !== undefined },
  };
}

const scores = (innocence: number, fear: number, lycanthropy: number): Data => ({
  scores: { innocence, fear, lycanthropy },
});
const innocence = (name: string): Data => ({ type: "innocence", name, system: { tokens: 2 } });
const aspect = (name: string, side = "strength"): Data => ({ type: "aspect", name, system: { side } });

/** A small world of both games. */
export function demoWorld(): WorldData {
  const actors = [
    actor("Greta", "villager", "Ada", scores(3, 2, 1), [innocence("My little brother")]),
    actor("Otto", "villager", "Bruno", scores(2, 1, 3), [innocence("Strong as an ox")]),
    actor("Liesl", "villager", "Celina", scores(2, 3, 1), [innocence("The choir")]),
    actor("The miller", "villageNpc", undefined),
    actor("Mara Voss", "character", "Ada", {}, [aspect("Steady hands")]),
    actor("Juno Park", "character", "Bruno"),
    actor("Teo Reyes", "character", "Celina"),
    actor("Night guard", "npc", undefined),
  ];
  const tokens = actors.map(({ _id, name, prototypeToken }) => ({
    _id: idFor(`token${_id}`),
    name,
    actorId: _id,
    ...(prototypeToken as Data),
  }));
  return {
    User: [
      user("GM", ROLES.GAMEMASTER),
      user("Ada", ROLES.PLAYER, "Greta"),
      user("Bruno", ROLES.PLAYER, "Otto"),
      user("Celina", ROLES.PLAYER, "Liesl"),
    ],
    Actor: actors,
    Scene: [{ _id: idFor("scene"), name: "On stage", active: true, tokens }],
  };
}
