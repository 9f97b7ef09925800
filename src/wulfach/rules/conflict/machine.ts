import type { CardMachine } from "../../../core/machine.ts";
import { refuse } from "../../../core/refusal.ts";
import type { Turn } from "../../../core/turn.ts";
import { passageOf } from "../chronicle.ts";
import { alter, editDice, pass, withdraw } from "./altering.ts";
import { type Move, moveSchema, type Opening, openingSchema } from "./moves.ts";
import { callOff, join, leave, open, ransom, roll } from "./opening.ts";
import { type Conflict, isOpen, titleOf } from "./state.ts";
import { inflict, nameBlow, succumb, survive } from "./verdict.ts";

const AFTER_THE_VERDICT: readonly Move["type"][] = ["inflict", "survive", "succumb", "name"];
const INDEPENDENT: readonly Move["type"][] = ["roll", "join", "leave", "ransom", "survive", "succumb", "name"];

function play(conflict: Conflict, move: Move, turn: Turn): void {
  if (!isOpen(conflict)) refuse("wulfach.refusal.closed");
  if (conflict.outcome && !AFTER_THE_VERDICT.includes(move.type)) refuse("wulfach.refusal.decided");
  switch (move.type) {
    case "roll":
      return roll(conflict, move, turn);
    case "join":
      return join(conflict, move, turn);
    case "leave":
      return leave(conflict, move, turn);
    case "ransom":
      return ransom(conflict, move, turn);
    case "callOff":
      return callOff(conflict, turn);
    case "alter":
      return alter(conflict, move, turn);
    case "pass":
      return pass(conflict, move, turn);
    case "withdraw":
      return withdraw(conflict, move, turn);
    case "editDie":
      return editDice(conflict, move, turn);
    case "inflict":
      return inflict(conflict, move, turn);
    case "survive":
      return survive(conflict, move, turn);
    case "succumb":
      return succumb(conflict, move, turn);
    case "name":
      return nameBlow(conflict, move, turn);
  }
}

export const conflictMachine: CardMachine<Conflict, Move, Opening> = {
  type: "conflict",
  openingSchema,
  moveSchema,
  open,
  play,
  isOpen,
  isIndependent: ({ type }) => INDEPENDENT.includes(type),
  actors: ({ participants }) => participants.map(({ uuid }) => uuid),
  chronicle(card) {
    const { ended, participants } = card.state;
    // A conflict that was called off is no part of the story, unless something was used up in it.
    const isVoid = ended === "calledOff" && participants.every(({ used }) => !used.length);
    return isVoid ? null : passageOf(card, titleOf(card.state));
  },
};
