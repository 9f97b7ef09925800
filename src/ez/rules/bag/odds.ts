import type { Bag } from "./build.ts";
import { chainOf, failuresIn, type Group, MIN_FAILURES, type TokenSymbol, total } from "./tokens.ts";

/** The chance that the next token counts in a chain. */
export function nextChance(groups: readonly Group[], chain: TokenSymbol): number {
  return total(groups, (token) => chainOf(token) === chain) / (total(groups) || 1);
}

/**
 * The exact chance of so many draws in the V chain before so many in the X chain. Tokens of the O chain are left
 * out of the sum: whether they go back or not, they cannot change which of the others comes first.
 */
export function raceChance({ outcome, base, groups }: Bag, successes: number, failures: number): number {
  if (outcome !== "draw") return Number(outcome === "automatic");
  const good = total(groups, (token) => chainOf(token) === "V");
  const crosses = failuresIn(groups);
  const desperate = total(groups, ({ side }) => side === "X");
  const floor = base === "versus" ? 0 : Math.min(crosses, MIN_FAILURES);
  const known = new Map<string, number>();

  /** Its arguments count what has been drawn of each. */
  function from(v: number, x: number, d: number): number {
    if (v >= successes) return 1;
    if (v >= good || x + d >= failures) return 0;
    const key = `${v} ${x} ${d}`;
    let chance = known.get(key);
    if (chance === undefined) {
      const [vLeft, xLeft, dLeft] = [good - v, Math.max(floor, crosses - x), desperate - d];
      const ways = vLeft * from(v + 1, x, d) + (xLeft && xLeft * from(v, x + 1, d));
      chance = (ways + (dLeft && dLeft * from(v, x, d + 1))) / (vLeft + xLeft + dLeft);
      known.set(key, chance);
    }
    return chance;
  }
  return from(0, 0, 0);
}
