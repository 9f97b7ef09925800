import type { MoveContext } from "../../../core/move-context.ts";
import { refuse } from "../../../core/refusal.ts";
import { line } from "../../../core/text.ts";
import { type Fate, isVillager, reserveOf } from "../actors.ts";
import { character } from "../checks.ts";
import { LASTING, levelName, TEMPORARY } from "../consequences.ts";
import { MORTAL } from "../dice.ts";
import { CONSEQUENCE } from "../models.ts";
import { narrate } from "../narration.ts";
import { PRICES } from "../prices.ts";
import { type Circumstances, fateBan, openFates } from "../protections.ts";
import { grant, pay } from "../sheet-changes.ts";
import { presentHolders } from "../village/holders.ts";
import { timeOf } from "../village/state.ts";
import { phaseOf } from "./exchanges.ts";
import type { MoveOf } from "./moves.ts";
import { backlashOf, earnsToken, outcomeOf } from "./outcome.ts";
import { type Blow, type Conflict, type Outcome, standingOf } from "./state.ts";
import { seated, speakFor } from "./table.ts";

function circumstances({ world }: MoveContext): Circumstances {
  return { block: timeOf(world).block, favourite: presentHolders(world).favourite };
}

function blowOn(outcome: Outcome | null, victim: string, status: Blow["status"]): Blow {
  const blow = outcome?.blows.find((candidate) => candidate.victim === victim && candidate.status === status);
  return blow ?? refuse("wulfach.refusal.nothingDue");
}

/** W28–W30: writes a blow on its victim's sheet. A deleted actor takes it on the card alone. */
function land(conflict: Conflict, blow: Blow, context: MoveContext): void {
  const { level, fate, name: consequence } = blow;
  const { name } = seated(conflict, blow.victim);
  const actor = context.world.actor(blow.victim);
  const victim = actor && character(actor);
  blow.status = "done";
  if (level === MORTAL) {
    context.log(line(`wulfach.log.${fate}`, { name }));
    if (victim) context.set(victim, "fate", fate);
  } else if (level) {
    context.log(line("wulfach.log.takes", { name, consequence, level: levelName(level) }));
    const duration = level === TEMPORARY ? "temporary" : "lasting";
    const { block } = timeOf(context.world);
    if (victim) context.createItem(victim, CONSEQUENCE, consequence, { duration, block, spent: false });
  } else context.log(line("wulfach.log.unharmed", { name }));
}

/** A mortal blow waits for its victim when there is a choice to make: to pay (W37), or which fate a backlash is. */
function strike(conflict: Conflict, blow: Blow, context: MoveContext, justEarned = 0): void {
  const canPay = reserveOf(context.world.actor(blow.victim)) + justEarned >= PRICES.survive;
  if (blow.level < MORTAL || (blow.fate && !canPay)) return land(conflict, blow, context);
  blow.status = "mortal";
  context.log(
    line("wulfach.log.faces", { name: seated(conflict, blow.victim).name, fate: levelName(MORTAL, blow.fate) }),
  );
}

/** W27, W34: the winner's first choice ends the exchanges and collects the one award. */
function declare(conflict: Conflict, outcome: Outcome, context: MoveContext): void {
  const { leader, result } = standingOf(conflict);
  const winner = context.world.actor(leader.uuid);
  context.log(line("wulfach.log.won", { name: leader.name, result }));
  if (isVillager(winner) && outcome.tokens) {
    outcome.tokens = grant(context, winner, "winnings", outcome.tokens);
    context.log(line("wulfach.log.winnings", { name: leader.name, count: outcome.tokens }));
  }
  conflict.outcome = outcome;
}

/** W32 */
export function inflict(conflict: Conflict, move: MoveOf<"inflict">, context: MoveContext): void {
  const { world } = context;
  const { level, name = "", words } = move;
  const phase = phaseOf(conflict, world).is;
  if (phase === "rolling") refuse("wulfach.refusal.stillRolling");
  const outcome = outcomeOf(conflict, world);
  const winner = speakFor(conflict, outcome.winner, context);
  context.insist(phase === "verdict", line("wulfach.bar.exchangesOpen"));
  const blow = blowOn(outcome, move.victim, "due");
  const victim = seated(conflict, blow.victim);
  const now = circumstances(context);
  const fate = level === MORTAL ? (move.fate ?? refuse("wulfach.refusal.noFate")) : "";
  context.insist(level <= blow.level, line("wulfach.bar.tooHigh", { name: victim.name, level: blow.level }));
  if (fate) context.forbid(fateBan(world.actor(victim.uuid), fate, now));
  else if (level && !name) refuse("wulfach.refusal.unnamed");

  if (!conflict.outcome) declare(conflict, outcome, context);
  narrate(context, winner.name, words);
  if (words) outcome.words = words;
  const earned = earnsToken(outcome, blow, level, world, now);
  if (earned) {
    const actor = context.actor(winner.uuid);
    outcome.lowered = true;
    if (isVillager(actor)) grant(context, actor, "reserve", 1);
    context.log(line("wulfach.log.lowered", { name: winner.name }));
  }
  strike(conflict, Object.assign(blow, { level, fate, name: level && !fate ? name : "" }), context);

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
    context.log(line("wulfach.log.backlash", { name: winner.name, victim: victim.name }));
    strike(conflict, backlash, context, Number(earned));
  }
  for (const other of outcome.blows) if (other.status === "due" && !other.level) land(conflict, other, context);
}

/** W37 */
export function survive(conflict: Conflict, { who, words }: MoveOf<"survive">, context: MoveContext): void {
  const { name } = speakFor(conflict, who, context);
  const blow = blowOn(conflict.outcome, who, "mortal");
  pay(context, context.actor(who, name), PRICES.survive);
  Object.assign(blow, { level: LASTING, fate: "", status: "bought" });
  context.log(line("wulfach.log.survived", { name }));
  narrate(context, name, words);
}

export function succumb(conflict: Conflict, move: MoveOf<"succumb">, context: MoveContext): void {
  const { name } = speakFor(conflict, move.who, context);
  const blow = blowOn(conflict.outcome, move.who, "mortal");
  if (!blow.fate) {
    const fate: Fate = move.fate ?? refuse("wulfach.refusal.noFate");
    context.forbid(fateBan(context.world.actor(move.who), fate, circumstances(context)));
    blow.fate = fate;
  }
  narrate(context, name, move.words);
  land(conflict, blow, context);
}

/** W37: the winner names the lasting consequence that a mortal one has become. */
export function nameBlow(conflict: Conflict, { victim, name }: MoveOf<"name">, context: MoveContext): void {
  const blow = blowOn(conflict.outcome, victim, "bought");
  speakFor(conflict, conflict.outcome?.winner ?? "", context);
  blow.name = name;
  land(conflict, blow, context);
}
