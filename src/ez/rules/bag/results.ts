import type { FateState } from "./fate/state.ts";
import type { PoolState } from "./pool/state.ts";
import { codeOf } from "./tokens.ts";

/** How a bag ended, as docs/api.md promises it to modules. */
export interface PoolResult {
  outcome: "drawn" | "automatic" | "impossible";
  actor: string | undefined;
  opponent: string | undefined;
  tokens: string[];
}

export function poolResult({ bag, drawer, opponent, draws }: PoolState): PoolResult {
  return {
    outcome: bag.outcome === "draw" ? "drawn" : bag.outcome,
    actor: drawer.actor,
    opponent: opponent.actor,
    tokens: draws.map(({ token }) => codeOf(token)),
  };
}

export function fateResult({ groups, drawn }: FateState): { tokens: string[] } {
  return { tokens: drawn.flatMap((index) => (groups[index] ? codeOf(groups[index].token) : [])) };
}
