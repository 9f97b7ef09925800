import type { ActorRecord, Viewer, World } from "../../core/world.ts";
import { runsTheStory, say } from "../rules/actors.ts";
import { holdersOf, TITLES } from "../rules/village/holders.ts";
import { isNight, timeName, village } from "../rules/village/state.ts";

export function trackerView(viewer: Viewer, world: World): object {
  const now = world.ledger(village);
  const { block, epilogue } = now;
  const light = isNight(block, world) ? "night" : "day";
  return {
    block,
    epilogue,
    light,
    time: timeName(now),
    lightName: say(`time.${light}`),
    runsTheStory: runsTheStory(viewer, world),
    isGM: viewer.isGM,
    mayGoBack: block > 1 && !epilogue,
    advance: say(light === "day" ? "village.toDusk" : "village.toDawn", { block: block + 1 }),
    titles: TITLES.map((title) => {
      const { holders, tied } = holdersOf(title, world);
      const person = ({ uuid, name, img }: ActorRecord): object => ({ uuid, name, img, title });
      return {
        label: say(`village.${title}`),
        tip: say(`tip.${title}`),
        holders: holders.map(person),
        tied: tied.map(person),
      };
    }),
  };
}
