import type { MoveContext } from "../../../core/move-context.ts";
import { refuse } from "../../../core/refusal.ts";
import { line } from "../../../core/text.ts";
import { owns } from "../../../core/world.ts";
import { approachBan, poolOf } from "../actors.ts";
import { character, insistAlive } from "../checks.ts";
import { listFaces, narrate } from "../narration.ts";
import { rollInto } from "../pool-changes.ts";
import { newAct, positioningMachine } from "../positioning/machine.ts";
import { PRICES } from "../prices.ts";
import { challengeBan } from "../protections.ts";
import { pay } from "../sheet-changes.ts";
import { meetingWarnings, presentHolders } from "../village/holders.ts";
import { timeOf } from "../village/state.ts";
import type { MoveOf, Opening } from "./moves.ts";
import { ransomBan } from "./outcome.ts";
import { type Conflict, isLastChallenged, MAX_PARTICIPANTS, mayCallOff, participantOf, titleOf } from "./state.ts";
import { readDice, speakFor } from "./table.ts";

function seat(conflict: Conflict, uuid: string, side: number, context: MoveContext, joined = false): string {
  const actor = character(context.actor(uuid));
  const { name, type } = actor;
  if (participantOf(conflict, uuid)) refuse("wulfach.refusal.alreadyIn", { name });
  if (conflict.participants.length >= MAX_PARTICIPANTS) refuse("wulfach.refusal.crowded", { limit: MAX_PARTICIPANTS });
  insistAlive(context, actor);
  const marks = { withdrawn: false, acted: false, passed: false, ...(joined && { joined }) };
  conflict.participants.push({ uuid, name, type, side, approach: "", dice: [], used: [], ...marks });
  return name;
}

function warnOfMeetings({ participants }: Conflict, context: MoveContext): void {
  const hasWerewolf = participants.some(({ type }) => type === "werewolf");
  if (hasWerewolf) context.log(...meetingWarnings(participants, presentHolders(context.world).shunned));
}

export function open({ initiator, opponents, allies = [], goal = "" }: Opening, context: MoveContext): Conflict {
  const time = timeOf(context.world);
  const conflict: Conflict = { goal, time, participants: [], exchange: 1, outcome: null, ended: "" };
  context.actAs(initiator);
  if (!opponents.length) refuse("wulfach.refusal.noOpponent");
  const name = seat(conflict, initiator, 0, context);
  const names = opponents.map((uuid) => seat(conflict, uuid, 1, context));
  for (const uuid of opponents) context.forbid(challengeBan(context.actor(uuid), time.block));
  context.log(line("wulfach.log.opened", { name, opponents: names }));
  for (const uuid of allies)
    context.log(line("wulfach.log.joinedWith", { name: seat(conflict, uuid, 0, context), ally: name }));
  warnOfMeetings(conflict, context);
  return conflict;
}

/** W26. One joins with one's own character, or is drawn in by someone who already takes part. */
export function join(conflict: Conflict, { who, side }: MoveOf<"join">, context: MoveContext): void {
  const actor = context.actor(who);
  const takesPart = conflict.participants.some(({ uuid }) => owns(context.sender, context.world.actor(uuid)));
  if (!takesPart) context.actAs(who);
  const isDrawnIn = context.sender.isGM || !owns(context.sender, actor);
  if (side !== 0 && isDrawnIn) context.forbid(challengeBan(actor, timeOf(context.world).block));
  const ally = conflict.participants.find((participant) => participant.side === side)?.name;
  const name = seat(conflict, who, side, context, true);
  context.log(ally ? line("wulfach.log.joinedWith", { name, ally }) : line("wulfach.log.joinedAlone", { name }));
  warnOfMeetings(conflict, context);
}

/** Someone who has not rolled steps out, as long as a conflict remains against someone who was challenged. */
export function leave(conflict: Conflict, { who }: MoveOf<"leave">, context: MoveContext): void {
  const leaver = speakFor(conflict, who, context);
  const others = conflict.participants.filter((participant) => participant !== leaver);
  const isNeeded = leaver === conflict.participants[0] || new Set(others.map(({ side }) => side)).size < 2;
  if (leaver.approach || isNeeded) refuse("wulfach.refusal.cannotLeave", { name: leaver.name });
  context.insist(!isLastChallenged(conflict, leaver), line("wulfach.refusal.cannotLeave", { name: leaver.name }));
  conflict.participants = others;
  context.log(line("wulfach.log.left", { name: leaver.name }));
  readDice(conflict, context);
}

export function roll(conflict: Conflict, { who, approach, words }: MoveOf<"roll">, context: MoveContext): void {
  const roller = speakFor(conflict, who, context);
  const { name } = roller;
  const actor = character(context.actor(who, name));
  if (roller.approach) refuse("wulfach.refusal.alreadyRolled", { name });
  context.forbid(approachBan(actor, approach));
  roller.approach = approach;
  const dice = listFaces(rollInto(context, roller.dice, poolOf(actor, approach)));
  narrate(context, name, words);
  context.log(line("wulfach.log.rolled", { name, approach: line(`wulfach.score.${approach}`), dice }));
  readDice(conflict, context);
}

/** W36. Only the payer's own roll ends the offer, since an opponent who rolled quickly must not prevent it. */
export function ransom(conflict: Conflict, { words }: MoveOf<"ransom">, context: MoveContext): void {
  const payer = speakFor(conflict, conflict.participants[0]?.uuid ?? "", context);
  const actor = character(context.actor(payer.uuid, payer.name));
  context.forbid(ransomBan(conflict, payer, context.world));
  pay(context, actor, PRICES.ransom);
  conflict.ended = "ransomed";
  narrate(context, payer.name, words);
  context.log(line("wulfach.log.ransomed", { name: payer.name }));
  context.openCard(positioningMachine, { ...newAct(actor, context), goal: titleOf(conflict), ransomed: true });
}

/** A GM always may. */
export function callOff(conflict: Conflict, context: MoveContext): void {
  const initiator = conflict.participants[0];
  if (!context.sender.isGM) {
    speakFor(conflict, initiator?.uuid ?? "", context);
    context.insist(mayCallOff(conflict, context.world), line("wulfach.bar.callOffLate"));
  }
  conflict.ended = "calledOff";
  context.log(line("wulfach.log.calledOff", { user: context.sender.name }));
}
