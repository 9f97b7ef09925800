import type { CardMachine } from "../../../core/machine.ts";
import type { MoveContext } from "../../../core/move-context.ts";
import { refuse } from "../../../core/refusal.ts";
import { passageOf } from "../chronicle.ts";
import { alter, editDice, pass, withdraw } from "./exchange-moves.ts";
import { type Move, moveSchema, type Opening, openingSchema } from "./moves.ts";
import { callOff, join, leave, open, ransom, roll } from "./opening.ts";
import { type Conflict, isOpen, titleOf } from "./state.ts";
import { inflict, nameBlow, succumb, survive } from "./verdict.ts";

const AFTER_THE_VERDICT: readonly Move["type"][] = ["inflict", "survive", "succumb", "name"];
const INDEPENDENT: readonly Move["type"][] = ["roll", "join", "leave", "ransom", "survive", "succumb", "name"];

function admit(conflict: Conflict, move: Move, context: MoveContext): void {
  if (!isOpen(conflict)) refuse("wulfach.refusal.closed");
  if (conflict.outcome && !AFTER_THE_VERDICT.includes(move.type)) refuse("wulfach.refusal.decided");
}

export const conflictMachine: CardMachine<Conflict, Move, Opening> = {
  type: "conflict",
  openingSchema,
  moveSchema,
  open,
  admit,
  moves: {
    roll,
    join,
    leave,
    ransom,
    callOff: (conflict, _move, context) => callOff(conflict, context),
    alter,
    pass,
    withdraw,
    editDie: editDice,
    inflict,
    survive,
    succumb,
    name: nameBlow,
  },
  isOpen,
  endingMoves: ["roll", "leave", "pass", "withdraw", ...AFTER_THE_VERDICT],
  isIndependent: ({ type }) => INDEPENDENT.includes(type),
  actors: ({ participants }) => participants.map(({ uuid }) => uuid),
  chronicle(card) {
    const { ended, participants } = card.state;
    // A conflict that was called off is no part of the story, unless something was used up in it.
    const isVoid = ended === "calledOff" && participants.every(({ used }) => !used.length);
    return isVoid ? null : passageOf(card, titleOf(card.state));
  },
};
