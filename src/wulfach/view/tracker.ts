import { line } from "../../core/text.ts";
import type { ActorRecord, Viewer, World } from "../../core/world.ts";
import { runsTheStory } from "../rules/actors.ts";
import { holdersOf } from "../rules/village/holders.ts";
import { isNight, timeName, TITLES, village } from "../rules/village/state.ts";

export function trackerView(viewer: Viewer, world: World): object {
  const now = world.ledger(village);
  const { block, epilogue } = now;
  const light = isNight(block, world) ? "night" : "day";
  return {
    block,
    epilogue,
    light,
    time: timeName(now),
    lightName: line(`wulfach.time.${light}`),
    runsTheStory: runsTheStory(viewer, world),
    isGM: viewer.isGM,
    mayGoBack: block > 1 && !epilogue,
    advance: line(light === "day" ? "wulfach.village.toDusk" : "wulfach.village.toDawn", { block: block + 1 }),
    titles: TITLES.map((title) => {
      const { holders, tied } = holdersOf(title, world);
      const person = ({ uuid, name, img }: ActorRecord): object => ({ uuid, name, img, title });
      return {
        label: line(`wulfach.village.${title}`),
        tip: line(`wulfach.tip.${title}`),
        holders: holders.map(person),
        tied: tied.map(person),
      };
    }),
  };
}
