import { type Line, line, type Text } from "../../../core/text.ts";
import type { FateState } from "./fate/state.ts";
import { endingOf } from "./pool/labels.ts";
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

function drawnLines(tokens: string[]): Line[] {
  return tokens.length ? [line("bag.fate.drew", { codes: tokens.join(" ") })] : [];
}

export function poolSummary(state: PoolState): Text[] {
  return [...drawnLines(poolResult(state).tokens), endingOf(state) ?? []].flat();
}

export function fateSummary(state: FateState): Text[] {
  return [...drawnLines(fateResult(state).tokens), state.result ?? []].flat();
}
