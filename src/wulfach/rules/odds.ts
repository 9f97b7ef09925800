import { FACES, MAX_POOL, MORTAL } from "./dice.ts";

/** Each side's chance to win at level 0, 1, 2, and 3 or more. */
export interface Odds {
  initiator: number[];
  opponent: number[];
}

const WIDTH = MAX_POOL + 1;
const CHOOSE = new Float64Array(WIDTH * WIDTH);
const POWERS = Float64Array.from({ length: (FACES + 1) * WIDTH }, (_, i) => Math.floor(i / WIDTH) ** (i % WIDTH));

const choose = (n: number, k: number): number => (k > n ? 0 : (CHOOSE[n * WIDTH + k] ?? 0));
const power = (base: number, n: number): number => (n < 0 ? 0 : (POWERS[base * WIDTH + n] ?? 0));

for (let n = 0; n < WIDTH; n += 1) {
  for (let k = 0; k <= n; k += 1) CHOOSE[n * WIDTH + k] = k ? choose(n - 1, k - 1) + choose(n - 1, k) : 1;
}

/** The rolls of `dice` dice whose highest is `result`. No dice have the one result 0. */
function rollsWithResult(dice: number, result: number): number {
  return result ? power(result, dice) - power(result - 1, dice) : Number(dice === 0);
}

/** Of the rolls of `dice` dice with `faces` faces, those in which exactly `count` beat `result`. */
function rollsBeating(dice: number, faces: number, result: number, count: number): number {
  return choose(dice, count) * power(faces - result, count) * power(result, dice - count);
}

function add(levels: number[], level: number, rolls: number): void {
  const index = Math.min(level, MORTAL);
  levels[index] = (levels[index] ?? 0) + rolls;
}

/**
 * Counts the ways to win on `face`, by level, given `ways` in which the loser's dice of that face and above have
 * all cancelled. `spare` and `lower` are the dice that the winner and the loser then have left.
 */
function addWins(levels: number[], ways: number, face: number, spare: number, lower: number, lead: number): void {
  if (lead >= MORTAL) return add(levels, MORTAL, ways * power(face - 1, spare) * power(face - 1, lower));
  for (let result = 0; result < face; result += 1) {
    const losses = ways * rollsWithResult(lower, result);
    if (losses) addLevels(levels, losses, face, spare, result, lead);
  }
}

/** The winner has `lead` dice on `face`; each of `spare` lower dice that beats `result` adds a level. */
function addLevels(levels: number[], ways: number, face: number, spare: number, result: number, lead: number): void {
  let rest = power(face - 1, spare);
  for (let level = lead; level < MORTAL; level += 1) {
    const rolls = rollsBeating(spare, face - 1, result, level - lead);
    add(levels, level, ways * rolls);
    rest -= rolls;
  }
  add(levels, MORTAL, ways * Math.max(0, rest));
}

/** The chance of each level for `own` dice against `other`, and at level 0 that of a full tie. */
function winningChances(own: number, other: number): number[] {
  const levels = [0, 0, 0, 0];
  const pairs = Math.min(own, other);
  // tied[k] counts the ways in which the faces above this one gave both sides the same k dice.
  const tied = [1];
  for (let face = FACES; face > 0; face -= 1) {
    // Downwards, so that each entry is replaced only after its last use.
    for (let gone = pairs; gone >= 0; gone -= 1) {
      for (let lead = own - gone; lead >= 0; lead -= 1) {
        let ways = 0;
        for (let k = 0; k <= gone && k < tied.length; k += 1) {
          ways += (tied[k] ?? 0) * choose(own - k, gone - k + lead) * choose(other - k, gone - k);
        }
        if (lead) addWins(levels, ways, face, own - gone - lead, other - gone, lead);
        else tied[gone] = ways;
      }
    }
  }
  if (own === other) levels[0] = tied[own] ?? 0;
  return levels.map((rolls) => rolls / power(FACES, own) / power(FACES, other));
}

/** The exact odds of the opening roll, worked face by face from 6 down. Nothing is cached. */
export function openingOdds(initiatorDice: number, opponentDice: number): Odds {
  const opponent = winningChances(opponentDice, initiatorDice);
  opponent[0] = 0;
  return { initiator: winningChances(initiatorDice, opponentDice), opponent };
}

/** The odds of rolling `dice` dice, as the initiator, against faces that already lie on the table. */
export function oddsAgainst(dice: number, faces: readonly number[]): Odds {
  const initiator = [0, 0, 0, 0];
  const opponent = [0, 0, 0, 0];
  let tied = 1;
  let left = dice;
  for (let face = FACES; face > 0 && tied; face -= 1) {
    const theirs = faces.filter((other) => other === face).length;
    const below = faces.filter((other) => other < face);
    for (let mine = 0; mine <= left; mine += 1) {
      const ways = tied * choose(left, mine);
      if (mine > theirs) addLevels(initiator, ways, face, left - mine, Math.max(0, ...below), mine - theirs);
      for (let result = 0; mine < theirs && result < face; result += 1) {
        const level = theirs - mine + below.filter((other) => other > result).length;
        add(opponent, level, ways * rollsWithResult(left - mine, result));
      }
    }
    tied *= choose(left, theirs);
    left -= theirs;
  }
  if (left === 0) initiator[0] = tied;
  const share = (rolls: number): number => rolls / power(FACES, dice);
  return { initiator: initiator.map(share), opponent: opponent.map(share) };
}

/** Calls `visit` with each sorted roll of `dice` dice and its chance. */
export function eachRoll(dice: number, visit: (faces: number[], chance: number) => void): void {
  const extend = (faces: number[], face: number, ways: number): void => {
    const left = dice - faces.length;
    if (!left) return visit(faces, ways / power(FACES, dice));
    for (let count = face > 1 ? 0 : left; count <= left; count += 1) {
      extend([...faces, ...Array<number>(count).fill(face)], face - 1, ways * choose(left, count));
    }
  };
  extend([], FACES, 1);
}
