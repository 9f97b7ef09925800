import { refuse } from "../../../core/refusal.ts";
import { line } from "../../../core/text.ts";
import type { Turn } from "../../../core/turn.ts";
import { type Fate, isVillager, reserveOf } from "../actors.ts";
import { LASTING, levelName, TEMPORARY } from "../consequences.ts";
import { grant, heed, narrate, pay } from "../deeds.ts";
import { MORTAL } from "../dice.ts";
import { PRICES } from "../prices.ts";
import { type Circumstances, fateBar, openFates } from "../protections.ts";
import { presentHolders } from "../village/holders.ts";
import { timeOf } from "../village/state.ts";
import { phaseOf } from "./exchanges.ts";
import type { MoveOf } from "./moves.ts";
import { backlashOf, earnsToken, outcomeOf } from "./outcome.ts";
import { type Blow, type Conflict, type Outcome, standingOf } from "./state.ts";
import { seated, speakFor } from "./table.ts";

function circumstances({ world }: Turn): Circumstances {
  return { block: timeOf(world).block, favourite: presentHolders(world).favourite };
}

function blowOn(outcome: Outcome | null, victim: string, status: Blow["status"]): Blow {
  const blow = outcome?.blows.find((candidate) => candidate.victim === victim && candidate.status === status);
  return blow ?? refuse("wulfach.refusal.nothingDue");
}

/** W28–W30: writes a blow on its victim's sheet. A deleted actor takes it on the card alone. */
function land(conflict: Conflict, blow: Blow, turn: Turn): void {
  const { level, fate, name: consequence } = blow;
  const { name } = seated(conflict, blow.victim);
  const victim = turn.world.actor(blow.victim);
  blow.status = "done";
  if (level === MORTAL) {
    turn.log(line(`wulfach.log.${fate}`, { name }));
    if (victim) turn.set(victim, "fate", fate);
  } else if (level) {
    turn.log(line("wulfach.log.takes", { name, consequence, level: levelName(level) }));
    const duration = level === TEMPORARY ? "temporary" : "lasting";
    const system = { duration, block: timeOf(turn.world).block, spent: false };
    if (victim) turn.createItem(victim, { type: "consequence", name: consequence, system });
  } else turn.log(line("wulfach.log.unharmed", { name }));
}

/** A mortal blow waits for its victim when there is a choice to make: to pay (W37), or which fate a backlash is. */
function strike(conflict: Conflict, blow: Blow, turn: Turn, justEarned = 0): void {
  const canPay = reserveOf(turn.world.actor(blow.victim)) + justEarned >= PRICES.survive;
  if (blow.level < MORTAL || (blow.fate && !canPay)) return land(conflict, blow, turn);
  blow.status = "mortal";
  turn.log(line("wulfach.log.faces", { name: seated(conflict, blow.victim).name, fate: levelName(MORTAL, blow.fate) }));
}

/** W27, W34: the winner's first choice ends the exchanges and collects the one award. */
function declare(conflict: Conflict, outcome: Outcome, turn: Turn): void {
  const { leader, result } = standingOf(conflict);
  const winner = turn.world.actor(leader.uuid);
  turn.log(line("wulfach.log.won", { name: leader.name, result }));
  if (isVillager(winner) && outcome.tokens) {
    grant(turn, winner, "winnings", winner.system.winnings, outcome.tokens);
    turn.log(line("wulfach.log.winnings", { name: leader.name, count: outcome.tokens }));
  }
  conflict.outcome = outcome;
}

/** W32 */
export function inflict(conflict: Conflict, move: MoveOf<"inflict">, turn: Turn): void {
  const { world } = turn;
  const { level, name = "", words } = move;
  const phase = phaseOf(conflict, world).is;
  if (phase === "rolling") refuse("wulfach.refusal.stillRolling");
  const outcome = outcomeOf(conflict, world);
  const winner = speakFor(conflict, outcome.winner, turn);
  turn.insist(phase === "verdict", line("wulfach.bar.exchangesOpen"));
  const blow = blowOn(outcome, move.victim, "due");
  const victim = seated(conflict, blow.victim);
  const now = circumstances(turn);
  const fate = level === MORTAL ? (move.fate ?? refuse("wulfach.refusal.noFate")) : "";
  turn.insist(level <= blow.level, line("wulfach.bar.tooHigh", { name: victim.name, level: blow.level }));
  if (fate) heed(turn, fateBar(world.actor(victim.uuid), fate, now));
  else if (level && !name) refuse("wulfach.refusal.unnamed");

  if (!conflict.outcome) declare(conflict, outcome, turn);
  narrate(turn, winner.name, words);
  if (words) outcome.words = words;
  const earned = earnsToken(outcome, blow, level, world, now);
  if (earned) {
    const actor = turn.actor(winner.uuid);
    outcome.lowered = true;
    grant(turn, actor, "reserve", reserveOf(actor), 1);
    turn.log(line("wulfach.log.lowered", { name: winner.name }));
  }
  strike(conflict, Object.assign(blow, { level, fate, name: level && !fate ? name : "" }), turn);

  const returned = backlashOf(outcome, victim, level, world, now);
  if (returned) {
    const [first, second] = openFates(world.actor(winner.uuid), now);
    const backlash: Blow = {
      victim: winner.uuid,
      level: returned,
      fate: returned === MORTAL && first && !second ? first : "",
      name: move.backlashName || line("wulfach.outcome.backlashName", { name: victim.name }),
      backlash: true,
      status: "due",
    };
    outcome.blows.push(backlash);
    turn.log(line("wulfach.log.backlash", { name: winner.name, victim: victim.name }));
    strike(conflict, backlash, turn, Number(earned));
  }
  for (const other of outcome.blows) if (other.status === "due" && !other.level) land(conflict, other, turn);
}

/** W37 */
export function survive(conflict: Conflict, { who, words }: MoveOf<"survive">, turn: Turn): void {
  const { name } = speakFor(conflict, who, turn);
  const blow = blowOn(conflict.outcome, who, "mortal");
  pay(turn, turn.actor(who, name), PRICES.survive);
  Object.assign(blow, { level: LASTING, fate: "", status: "bought" });
  turn.log(line("wulfach.log.survived", { name }));
  narrate(turn, name, words);
}

export function succumb(conflict: Conflict, move: MoveOf<"succumb">, turn: Turn): void {
  const { name } = speakFor(conflict, move.who, turn);
  const blow = blowOn(conflict.outcome, move.who, "mortal");
  if (!blow.fate) {
    const fate: Fate = move.fate ?? refuse("wulfach.refusal.noFate");
    heed(turn, fateBar(turn.world.actor(move.who), fate, circumstances(turn)));
    blow.fate = fate;
  }
  narrate(turn, name, move.words);
  land(conflict, blow, turn);
}

/** W37: the winner names the lasting consequence that a mortal one has become. */
export function nameBlow(conflict: Conflict, { victim, name }: MoveOf<"name">, turn: Turn): void {
  const blow = blowOn(conflict.outcome, victim, "bought");
  speakFor(conflict, conflict.outcome?.winner ?? "", turn);
  blow.name = name;
  land(conflict, blow, turn);
}
