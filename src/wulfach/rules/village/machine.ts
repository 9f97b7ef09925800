import type { LedgerMachine } from "../../../core/machine.ts";
import type { MoveContext } from "../../../core/move-context.ts";
import { refuse } from "../../../core/refusal.ts";
import { runsTheStory } from "../actors.ts";
import { moveSchema, type VillageMove } from "./moves.ts";
import { kill, makeNpc, pick, place, settle } from "./people.ts";
import { type Village, village } from "./state.ts";
import { advance, goBack, toggleEpilogue } from "./time.ts";

const MOVES_TIME: readonly VillageMove["type"][] = ["advance", "back", "epilogue"];

function admit(_state: Village, move: VillageMove, context: MoveContext): void {
  const movesTime = MOVES_TIME.includes(move.type);
  if ((movesTime || move.type === "makeNpc") && !runsTheStory(context.sender, context.world)) {
    refuse("wulfach.refusal.storyOnly");
  }
  // Bookkeeping goes on all evening, and must not stand between the table and undoing a block.
  if (!movesTime && move.type !== "kill") context.aside();
}

export const villageMachine: LedgerMachine<Village, VillageMove> = {
  ledger: village,
  moveSchema,
  admit,
  moves: {
    advance: (state, _move, context) => advance(state, context),
    back: (state, _move, context) => goBack(state, context),
    epilogue: (state, _move, context) => toggleEpilogue(state, context),
    settle: (state, _move, context) => settle(state, context),
    pick,
    makeNpc,
    place,
    kill,
  },
  isIndependent: ({ type }) => !MOVES_TIME.includes(type),
};
