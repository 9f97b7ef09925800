import { type Line, line } from "../../../core/text.ts";
import type { World } from "../../../core/world.ts";
import { isBornOfInnocence, isFigure } from "../actors.ts";
import { MORTAL } from "../dice.ts";
import { cappedLevel, type Circumstances } from "../protections.ts";
import { type Blow, challenged, type Conflict, type Outcome, type Participant, standingOf } from "./state.ts";

/** The outcome that the winner has begun to give, or else the one that the dice would give now (W27, W34). */
export function outcomeOf(conflict: Conflict, world: World): Outcome {
  if (conflict.outcome) return conflict.outcome;
  const { leader, result, level, losers } = standingOf(conflict);
  const award = world.setting("winnings") === "level" ? Math.min(level, MORTAL) : result;
  const blows = losers.map(({ loser, level }): Blow => {
    return { victim: loser.uuid, level, fate: "", name: "", backlash: false, status: "due" };
  });
  return { winner: leader.uuid, tokens: leader.type === "villager" ? award : 0, lowered: false, words: "", blows };
}

/** W33: whether inflicting `level` in place of what is due earns the token. */
export function earnsToken(outcome: Outcome, blow: Blow, level: number, world: World, now: Circumstances): boolean {
  const due = cappedLevel(blow.level, world.actor(blow.victim), now);
  return level === due - 1 && !outcome.lowered && world.actor(outcome.winner)?.type === "villager";
}

/** W43: the level that the winner takes for inflicting `level` on this victim. */
export function backlashOf(
  outcome: Outcome,
  victim: Participant,
  level: number,
  world: World,
  now: Circumstances,
): number {
  return isFigure(victim) ? cappedLevel(level, world.actor(outcome.winner), now) : 0;
}

/** W7, W36: why the initiator cannot pay a ransom, if so. The price is asked apart. */
export function ransomBan(conflict: Conflict, payer: Participant, world: World): Line | undefined {
  const targets = challenged(conflict);
  if (payer.approach) return line("wulfach.bar.ransomLate");
  if (payer.type !== "villager" || !targets.length || targets.some(({ type }) => type !== "villageNpc"))
    return line("wulfach.bar.ransomTarget");
  const spared = targets.find(({ uuid }) => isBornOfInnocence(world.actor(uuid)));
  return spared && line("wulfach.bar.bornOfInnocence", { name: spared.name });
}
