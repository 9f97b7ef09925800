import { refuse } from "../../../core/refusal.ts";
import { line } from "../../../core/text.ts";
import type { Turn } from "../../../core/turn.ts";
import { owns } from "../../../core/world.ts";
import { approachBar, poolOf } from "../actors.ts";
import { character, heed, insistAlive, listFaces, narrate, pay, rollInto } from "../deeds.ts";
import { newAct, positioningMachine } from "../positioning/machine.ts";
import { PRICES } from "../prices.ts";
import { challengeBar } from "../protections.ts";
import { meetingWarnings, presentHolders } from "../village/holders.ts";
import { timeOf } from "../village/state.ts";
import type { MoveOf, Opening } from "./moves.ts";
import { ransomBar } from "./outcome.ts";
import { isLastChallenged, type Conflict, MAX_PARTICIPANTS, mayCallOff, participantOf, titleOf } from "./state.ts";
import { readDice, speakFor } from "./table.ts";

function seat(conflict: Conflict, uuid: string, side: number, turn: Turn, joined = false): string {
  const actor = character(turn.actor(uuid));
  const { name, type } = actor;
  if (participantOf(conflict, uuid)) refuse("wulfach.refusal.alreadyIn", { name });
  if (conflict.participants.length >= MAX_PARTICIPANTS) refuse("wulfach.refusal.crowded", { limit: MAX_PARTICIPANTS });
  insistAlive(turn, actor);
  const marks = { withdrawn: false, acted: false, passed: false, ...(joined && { joined }) };
  conflict.participants.push({ uuid, name, type, side, approach: "", dice: [], used: [], ...marks });
  return name;
}

function warnOfMeetings({ participants }: Conflict, turn: Turn): void {
  const hasWerewolf = participants.some(({ type }) => type === "werewolf");
  if (hasWerewolf) turn.log(...meetingWarnings(participants, presentHolders(turn.world).shunned));
}

export function open({ initiator, opponents, allies = [], goal = "" }: Opening, turn: Turn): Conflict {
  const time = timeOf(turn.world);
  const conflict: Conflict = { goal, time, participants: [], exchange: 1, outcome: null, ended: "" };
  turn.actAs(initiator);
  if (!opponents.length) refuse("wulfach.refusal.noOpponent");
  const name = seat(conflict, initiator, 0, turn);
  const names = opponents.map((uuid) => seat(conflict, uuid, 1, turn));
  for (const uuid of opponents) heed(turn, challengeBar(turn.actor(uuid), time.block));
  turn.log(line("wulfach.log.opened", { name, opponents: names }));
  for (const uuid of allies)
    turn.log(line("wulfach.log.joinedWith", { name: seat(conflict, uuid, 0, turn), ally: name }));
  warnOfMeetings(conflict, turn);
  return conflict;
}

/** W26. One joins with one's own character, or is drawn in by someone who already takes part. */
export function join(conflict: Conflict, { who, side }: MoveOf<"join">, turn: Turn): void {
  const actor = turn.actor(who);
  const takesPart = conflict.participants.some(({ uuid }) => owns(turn.sender, turn.world.actor(uuid)));
  if (!takesPart) turn.actAs(who);
  const isDrawnIn = turn.sender.isGM || !owns(turn.sender, actor);
  if (side !== 0 && isDrawnIn) heed(turn, challengeBar(actor, timeOf(turn.world).block));
  const ally = conflict.participants.find((participant) => participant.side === side)?.name;
  const name = seat(conflict, who, side, turn, true);
  turn.log(ally ? line("wulfach.log.joinedWith", { name, ally }) : line("wulfach.log.joinedAlone", { name }));
  warnOfMeetings(conflict, turn);
}

/** Someone who has not rolled steps out, as long as a conflict remains against someone who was challenged. */
export function leave(conflict: Conflict, { who }: MoveOf<"leave">, turn: Turn): void {
  const leaver = speakFor(conflict, who, turn);
  const others = conflict.participants.filter((participant) => participant !== leaver);
  const isNeeded = leaver === conflict.participants[0] || new Set(others.map(({ side }) => side)).size < 2;
  if (leaver.approach || isNeeded) refuse("wulfach.refusal.cannotLeave", { name: leaver.name });
  turn.insist(!isLastChallenged(conflict, leaver), line("wulfach.refusal.cannotLeave", { name: leaver.name }));
  conflict.participants = others;
  turn.log(line("wulfach.log.left", { name: leaver.name }));
  readDice(conflict, turn);
}

export function roll(conflict: Conflict, { who, approach, words }: MoveOf<"roll">, turn: Turn): void {
  const roller = speakFor(conflict, who, turn);
  const { name } = roller;
  const actor = character(turn.actor(who, name));
  if (roller.approach) refuse("wulfach.refusal.alreadyRolled", { name });
  heed(turn, approachBar(actor, approach));
  roller.approach = approach;
  const dice = listFaces(rollInto(turn, roller.dice, poolOf(actor, approach)));
  narrate(turn, name, words);
  turn.log(line("wulfach.log.rolled", { name, approach: line(`wulfach.score.${approach}`), dice }));
  readDice(conflict, turn);
}

/** W36. Only the payer's own roll ends the offer, since an opponent who rolled quickly must not prevent it. */
export function ransom(conflict: Conflict, { words }: MoveOf<"ransom">, turn: Turn): void {
  const payer = speakFor(conflict, conflict.participants[0]?.uuid ?? "", turn);
  const actor = character(turn.actor(payer.uuid, payer.name));
  heed(turn, ransomBar(conflict, payer, turn.world));
  pay(turn, actor, PRICES.ransom);
  conflict.ended = "ransomed";
  narrate(turn, payer.name, words);
  turn.log(line("wulfach.log.ransomed", { name: payer.name }));
  turn.openCard(positioningMachine, { ...newAct(actor, turn), goal: titleOf(conflict), ransomed: true });
}

/** A GM always may. */
export function callOff(conflict: Conflict, turn: Turn): void {
  const initiator = conflict.participants[0];
  if (!turn.sender.isGM) {
    speakFor(conflict, initiator?.uuid ?? "", turn);
    turn.insist(mayCallOff(conflict, turn.world), line("wulfach.bar.callOffLate"));
  }
  conflict.ended = "calledOff";
  turn.log(line("wulfach.log.calledOff", { user: turn.sender.name }));
}
