import { type Line, line, type Text } from "../../../../core/text.ts";
import { chainOf, type TokenSymbol } from "../tokens.ts";
import { type Draw, isVersus, type PoolState, sideName } from "./state.ts";

/** How many places of each chain have a name of their own. */
const NAMED = { V: 3, X: 2, O: 0 };

export function rungOf(chain: TokenSymbol, depth: number): string {
  return depth <= NAMED[chain] ? chain + depth : chain;
}

/** E17, E18, E27: a draw's place in its chain. */
export function drawLabel(state: PoolState, { token, depth }: Pick<Draw, "token" | "depth">): Text {
  const chain = chainOf(token);
  if (chain !== "O" && isVersus(state)) return line("bag.draw.versus", { name: sideName(state, chain), depth });
  return line(`bag.draw.${rungOf(chain, depth)}`, { depth });
}

export function titleOf({ goal, resists, recipe }: PoolState): Text {
  if (goal) return goal;
  return resists
    ? line("bag.resisting", { name: resists })
    : line(isVersus({ recipe }) ? "bag.versusTitle" : "bag.title");
}

/** Who draws, and against whom, as far as the card knows. */
export function castOf(state: PoolState): Text {
  const { drawer, opponent } = state;
  if (!opponent.name && !isVersus(state)) return drawer.name;
  return line("bag.against", { first: sideName(state, "V"), second: sideName(state, "X") });
}

/** How the conflict came to an end, if it has (E4, E26, E28). */
export function endingOf(state: PoolState): Line | undefined {
  const { outcome } = state.bag;
  if (outcome === "draw") return state.ending;
  if (isVersus(state)) return line("bag.end.decided", { name: sideName(state, outcome === "automatic" ? "V" : "X") });
  return line(`bag.end.${outcome}`);
}
