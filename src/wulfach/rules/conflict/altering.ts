import { refuse } from "../../../core/refusal.ts";
import { line } from "../../../core/text.ts";
import type { Turn } from "../../../core/turn.ts";
import { isConsequence } from "../consequences.ts";
import { checkRoom, editDie, heed, listFaces, loseInnocence, narrate } from "../deeds.ts";
import { FACES, toDice } from "../dice.ts";
import { alterationsOf, changeDice } from "./alterations.ts";
import { phaseOf } from "./exchanges.ts";
import type { MoveOf } from "./moves.ts";
import { type Conflict, opponentsOf, type Participant } from "./state.ts";
import { readDice, seated, speakFor } from "./table.ts";

function checkInPlay({ approach, withdrawn, name }: Participant): void {
  if (!approach) refuse("wulfach.refusal.notRolled", { name });
  if (withdrawn) refuse("wulfach.refusal.withdrawn", { name });
}

/** W18 */
function takeTurn(conflict: Conflict, who: string, turn: Turn): Participant {
  const mover = speakFor(conflict, who, turn);
  checkInPlay(mover);
  const phase = phaseOf(conflict, turn.world);
  if (phase.is === "rolling") refuse("wulfach.refusal.stillRolling");
  if (phase.is !== "exchanges") turn.insist(false, line("wulfach.bar.exchangesOver"));
  else {
    turn.insist(phase.toAct === mover, line("wulfach.bar.notYourTurn", { name: phase.toAct.name }));
    if (phase.opens) {
      conflict.exchange += 1;
      for (const participant of conflict.participants) participant.acted = false;
    }
  }
  mover.acted = true;
  return mover;
}

export function alter(conflict: Conflict, move: MoveOf<"alter">, turn: Turn): void {
  const alteration = alterationsOf(conflict, speakFor(conflict, move.who, turn), turn.world).find(
    ({ holder, trait }) => holder.uuid === move.holder && trait === move.trait,
  );
  if (!alteration) refuse("wulfach.refusal.noSuchTrait");
  // What the trait is comes before whose turn it is: another card may have used it up, and with it the turn.
  heed(turn, alteration.bar);
  const { name } = takeTurn(conflict, move.who, turn);
  const { kind, holder, item } = alteration;
  if (kind !== "reroll") checkRoom(holder.dice, alteration.dice);
  const faces = turn.roll(alteration.dice, FACES);
  const from = changeDice(holder, kind, faces) ?? 0;
  holder.used.push(alteration.trait);
  if (isConsequence(item) && item.system.duration === "temporary") turn.set(item, "spent", true);
  narrate(turn, name, move.words);
  const dice = listFaces(toDice(faces));
  const params = { name, trait: alteration.name };
  if (kind === "invoke") turn.log(line("wulfach.log.invoke", { ...params, holder: holder.name, from }));
  else turn.log(line(`wulfach.log.${kind}`, kind === "reroll" ? { ...params, dice, from } : { ...params, dice }));
  if (item && kind === "sacrifice") loseInnocence(turn, item);
  readDice(conflict, turn);
}

/** W24 */
export function pass(conflict: Conflict, { who, words }: MoveOf<"pass">, turn: Turn): void {
  const mover = takeTurn(conflict, who, turn);
  mover.passed = true;
  narrate(turn, mover.name, words);
  turn.log(line("wulfach.log.passed", { name: mover.name }));
}

/** W23 */
export function withdraw(conflict: Conflict, { who, words }: MoveOf<"withdraw">, turn: Turn): void {
  const mover = speakFor(conflict, who, turn);
  checkInPlay(mover);
  if (!opponentsOf(conflict, mover).length) refuse("wulfach.refusal.unopposed", { name: mover.name });
  if (phaseOf(conflict, turn.world).is === "rolling") refuse("wulfach.refusal.stillRolling");
  mover.withdrawn = true;
  narrate(turn, mover.name, words);
  turn.log(line("wulfach.log.withdrew", { name: mover.name }));
  readDice(conflict, turn);
}

export function editDice(conflict: Conflict, move: MoveOf<"editDie">, turn: Turn): void {
  const { approach, dice, name } = seated(conflict, move.who);
  if (!approach) refuse("wulfach.refusal.notRolled", { name });
  editDie(turn, dice, move, name);
  readDice(conflict, turn);
}
