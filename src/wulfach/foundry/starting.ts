import { openBoard } from "../../foundry/board/entry.ts";
import { GAME } from "../rules/actors.ts";
import type { Starting } from "../view/board/plan.ts";

/** Opens the board on the way to start something. The board's code is loaded only now. */
export async function startOnBoard(starting: Starting): Promise<void> {
  const { beginPlan } = await import("./board/start.ts");
  beginPlan(starting);
  await openBoard({ game: GAME, card: "" });
}
