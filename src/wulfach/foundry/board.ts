import type { GameBoard, Region } from "../../foundry/game.ts";
import { trackerView } from "../view/tracker.ts";
import { panels } from "./on-demand.ts";

const empty: Region = { template: "wulfach/board/empty", view: () => ({}) };

export const board: GameBoard = {
  head: empty,
  left: {
    template: "wulfach/parts/tracker",
    view: ({ viewer, world }) => trackerView(viewer, world),
    actions: {
      startConflict: async () => (await panels()).startConflict(),
      makeVillageNpc: async () => (await panels()).makeNpc(),
    },
  },
  right: empty,
  start: empty,
  drop: () => undefined,
};
