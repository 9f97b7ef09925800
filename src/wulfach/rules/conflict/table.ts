import type { MoveContext } from "../../../core/move-context.ts";
import { refuse } from "../../../core/refusal.ts";
import { line } from "../../../core/text.ts";
import { cancelTies } from "../dice.ts";
import { type Conflict, contenders, isRolling, type Participant, participantOf, standingOf } from "./state.ts";

export function seated(conflict: Conflict, uuid: string): Participant {
  return participantOf(conflict, uuid) ?? refuse("wulfach.refusal.notInConflict");
}

/** A participant whom the sender moves for. A GM still speaks for a deleted actor, so that the card can be closed. */
export function speakFor(conflict: Conflict, uuid: string, context: MoveContext): Participant {
  const participant = seated(conflict, uuid);
  if (context.world.actor(uuid) || !context.sender.isGM) context.actAs(uuid, participant.name);
  return participant;
}

/** Follows every change to the dice or to who holds them: ties cancel (W15), and whoever passed may think again. */
export function readDice(conflict: Conflict, context: MoveContext): void {
  if (isRolling(conflict)) return;
  for (const participant of conflict.participants) participant.passed = false;
  const faces = cancelTies(contenders(conflict));
  if (faces.length) context.log(line("wulfach.log.tied", { faces }));
  const { leader, level } = standingOf(conflict);
  context.log(line("wulfach.status.leads", { name: leader.name, level }));
}
