import { type Line, line } from "../../../../core/text.ts";
import type { Bag } from "../build.ts";
import { chainOf, total } from "../tokens.ts";
import { isVersus, type PoolState } from "./state.ts";

const SMALL_BAG = 10;
const MANOEUVRE_AFTER = 2;

/** What the rules leave to judgement, offered when it applies. */
export interface Hint {
  text: Line;
  isWarning?: true;
  isForGM?: true;
}

const hint = (key: string, more?: Omit<Hint, "text">): Hint => ({ text: line(`bag.hint.${key}`), ...more });

/** E15, E16 */
export function bagHints({ outcome, groups, toppedUp }: Bag & { toppedUp: number }): Hint[] {
  if (outcome !== "draw") return [];
  if (!total(groups)) return [hint("empty", { isWarning: true })];
  const hints: Hint[] = toppedUp ? [{ text: line("bag.hint.toppedUp", { count: toppedUp }) }] : [];
  if (!total(groups, (token) => chainOf(token) === "V")) hints.push(hint("noSuccess", { isWarning: true }));
  if (total(groups) <= SMALL_BAG) hints.push(hint("small"));
  return hints;
}

/** E19 */
export function needsStake(state: PoolState): boolean {
  return state.chains.X >= 2 && !state.stake && !isVersus(state);
}

/** E20 */
export function manoeuvreFault({ draws, manoeuvreAt }: PoolState): Line | undefined {
  if (draws.length < MANOEUVRE_AFTER) return line("bag.refusal.manoeuvreEarly");
  return manoeuvreAt === draws.length ? line("bag.refusal.manoeuvreAgain") : undefined;
}

/** E21, E24, E26 */
export function streakHints(state: PoolState): Hint[] {
  if (isVersus(state)) return [];
  const drawn = state.draws.map(({ token }) => chainOf(token)).join("");
  const closed = state.closedChain?.at === drawn.length ? state.closedChain.chain : undefined;
  const isSinking = drawn.endsWith("XXX") || drawn.split("X").length - 1 >= 4;
  return [
    state.resists && hint(state.chains.X < 2 ? "resisting" : "obey", { isWarning: true }),
    (drawn.endsWith("VV") || closed === "V") && hint("oppositionStrategy", { isForGM: true }),
    (drawn.endsWith("V") || drawn.endsWith("XX") || closed === "X") && hint("playerStrategy"),
    isSinking && hint("otherEnding", { isForGM: true }),
  ].filter((found) => typeof found === "object");
}
