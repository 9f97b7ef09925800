import type { Card } from "../../../core/card.ts";
import { line } from "../../../core/text.ts";
import { chanceOfNone, percent, showsOdds, type ViewContext } from "../../../core/view.ts";
import { afterSwap, gradeOdds, optionOdds } from "../../rules/bag/fate/odds.ts";
import {
  FATE_SIZE,
  type FateState,
  fateTitle,
  GRADES,
  HANDS,
  isGraded,
  keeps,
  swapLine,
} from "../../rules/bag/fate/state.ts";
import { type Group, plain, total } from "../../rules/bag/tokens.ts";
import { bagView, tokenView } from "./tokens.ts";

/** The chance of each outcome, now and after a swap in its favour. */
function outcomesOf(groups: readonly Group[], hand: number, context: ViewContext): object[] {
  if (isGraded(groups)) {
    // A bag that is still being typed may have no V for the swap to add to.
    const all = [...groups, { token: plain("V"), count: 0 }];
    const successes = all.findIndex(({ token }) => token.symbol === "V");
    const [now, swapped] = [gradeOdds(all, hand), gradeOdds(afterSwap(all, successes), hand)];
    return GRADES.map((grade) => ({
      name: line(`bag.fate.grade.${grade}`),
      now: percent(now[grade]),
      swapped: percent(swapped[grade]),
    }));
  }
  const now = optionOdds(groups, hand);
  const options = groups.map(({ token }, index) => ({
    name: tokenView(token, context).label,
    now: percent(now[index] ?? 0),
    swapped: percent(optionOdds(afterSwap(groups, index), hand)[index] ?? 0),
  }));
  return [...options, { name: line("bag.fate.splitShort"), now: percent(chanceOfNone(now)) }];
}

/** What the builder and the open card both show of a fate bag. */
export function fateBagView(groups: readonly Group[], context: ViewContext): object {
  const hands = HANDS.filter((hand) => hand <= total(groups));
  const [usual, rare] = showsOdds(context.world)
    ? hands.map((hand) => ({ hand, rows: outcomesOf(groups, hand, context) }))
    : [];
  const hints = total(groups) === FATE_SIZE ? [] : [{ text: line("bag.hint.fateSize") }];
  return { bag: bagView(groups, context), odds: usual, rareOdds: rare, hints, mayDrawFive: hands.length > 1 };
}

export function fateView({ state }: Card<FateState>, context: ViewContext & { isFresh: boolean }): object {
  const { groups, result } = state;
  const options = groups.map(({ token, count }, index) => ({ ...tokenView(token, context), count, index }));
  const tally = options.map((option) => ({ ...option, count: state.drawn.filter((i) => i === option.index).length }));
  return {
    title: fateTitle(state),
    hasGoal: Boolean(state.goal),
    ...(result ? { bag: bagView(groups, context) } : fateBagView(groups, context)),
    swaps: state.swaps.map((swap) => swapLine(state, swap)),
    drawn: state.drawn.map((index) => options[index]),
    tally: isGraded(groups) ? [] : tally.filter(({ count }) => count),
    isRevealing: context.isFresh,
    result,
    options: !result && keeps(state, context.viewer) ? options : undefined,
  };
}
