import type { LedgerMachine } from "../../../core/machine.ts";
import { refuse } from "../../../core/refusal.ts";
import type { Turn } from "../../../core/turn.ts";
import { runsTheStory } from "../actors.ts";
import { moveSchema, type VillageMove } from "./moves.ts";
import { kill, makeNpc, pick, place, settle } from "./people.ts";
import { type Village, village } from "./state.ts";
import { advance, goBack, toggleEpilogue } from "./time.ts";

const MOVES_TIME: readonly VillageMove["type"][] = ["advance", "back", "epilogue"];

function play(state: Village, move: VillageMove, turn: Turn): void {
  const movesTime = MOVES_TIME.includes(move.type);
  if ((movesTime || move.type === "makeNpc") && !runsTheStory(turn.sender, turn.world)) {
    refuse("wulfach.refusal.storyOnly");
  }
  // Bookkeeping goes on all evening, and must not stand between the table and undoing a block.
  if (!movesTime && move.type !== "kill") turn.aside();
  switch (move.type) {
    case "advance":
      return advance(state, turn);
    case "back":
      return goBack(state, turn);
    case "epilogue":
      return toggleEpilogue(state, turn);
    case "settle":
      return settle(state, turn);
    case "pick":
      return pick(state, move, turn);
    case "makeNpc":
      return makeNpc(state, move, turn);
    case "place":
      return place(state, move, turn);
    case "kill":
      return kill(state, move, turn);
  }
}

export const villageMachine: LedgerMachine<Village, VillageMove> = {
  ledger: village,
  moveSchema,
  play,
  isIndependent: ({ type }) => !MOVES_TIME.includes(type),
};
