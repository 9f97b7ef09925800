import { type Group, total } from "../tokens.ts";
import { type Grade, gradeOf, leaderOf } from "./state.ts";

function choose(n: number, k: number): number {
  let ways = 1;
  for (let i = 1; i <= k; i += 1) ways = (ways * Math.max(0, n - k + i)) / i;
  return ways;
}

/** The exact chance of each grade, when `hand` tokens are drawn together. */
export function gradeOdds(groups: readonly Group[], hand: number): Record<Grade, number> {
  const [size, good] = [total(groups), total(groups, ({ symbol }) => symbol === "V")];
  const odds = { huge: 0, success: 0, mostlyFailure: 0, failure: 0 };
  for (let v = 0; v <= hand; v += 1) {
    odds[gradeOf(v, hand)] += (choose(good, v) * choose(size - good, hand - v)) / (choose(size, hand) || 1);
  }
  return odds;
}

/** The exact chance that each option is drawn more often than any other. What is left is the chance of a split. */
export function optionOdds(groups: readonly Group[], hand: number): number[] {
  const odds = groups.map(() => 0);
  const hands = choose(total(groups), hand);
  function deal(counts: number[], left: number, ways: number): void {
    const next = groups[counts.length];
    if (!left) {
      const leader = leaderOf(counts);
      if (leader >= 0) odds[leader] = (odds[leader] ?? 0) + ways / hands;
    } else if (next) {
      for (let n = 0; n <= Math.min(left, next.count); n += 1)
        deal([...counts, n], left - n, ways * choose(next.count, n));
    }
  }
  deal([], hand, 1);
  return odds;
}

/** The bag after one token is swapped for option `to`, at the cost of its largest rival. */
export function afterSwap(groups: readonly Group[], to: number): Group[] {
  const rivals = groups.map(({ count }, index) => (index === to ? 0 : count));
  const most = Math.max(...rivals);
  const from = rivals.indexOf(most);
  return groups.map(({ token, count }, i) => ({
    token,
    count: most ? count + Number(i === to) - Number(i === from) : count,
  }));
}
