import type { GameBoard, Region } from "../../../foundry/game.ts";
import { trackerView } from "../../view/state/tracker.ts";

const empty: Region = { template: "wulfach/board/empty", view: () => ({}) };

export const board: GameBoard = {
  head: empty,
  left: { template: "ez/state/parts/tracker", view: (context) => trackerView(context, []) },
  right: empty,
  start: empty,
  drop: () => undefined,
};
