import { refuse } from "../../../../core/refusal.ts";
import { line } from "../../../../core/text.ts";
import type { Turn } from "../../../../core/turn.ts";
import { moveTrack } from "../../state/track-changes.ts";
import { isOfType, traitAt } from "../../state/traits.ts";
import { chainOf, codeOf, failuresIn, groupAt, MIN_FAILURES, put, type Token, total } from "../tokens.ts";
import { drawLabel } from "./labels.ts";
import type { MoveOf } from "./moves.ts";
import { requireChain } from "./parties.ts";
import { canWiden, clauseCarrier } from "./spending.ts";
import { type Draw, isVersus, type PoolState } from "./state.ts";

export function drawAt(state: PoolState, index: number): Draw {
  return state.draws[index] ?? refuse("refusal.stale");
}

/** E12, E15 */
function reasonToReturn(state: PoolState, token: Token): Draw["back"] {
  if (token.returns) return "returns";
  const isAtFloor = token.symbol === "X" && !isVersus(state) && failuresIn(state.bag.groups) <= MIN_FAILURES;
  return isAtFloor ? "floor" : undefined;
}

/** E14: one die, with a face for each token in the bag. */
export function drawToken(state: PoolState, turn: Turn): void {
  const { groups } = state.bag;
  if (!total(groups)) refuse("bag.hint.empty");
  const [face = 0] = turn.roll(1, total(groups));
  const group = groupAt(groups, face);
  const { token } = group;
  const chain = chainOf(token);
  const draw: Draw = { token, depth: (state.chains[chain] += 1), back: reasonToReturn(state, token) };
  if (!draw.back) {
    group.count -= 1;
    put(state.out, token, 1);
  }
  if (chain === "X" && state.stake) [draw.stake, state.stake] = [state.stake, ""];
  state.bag.toppedUp = 0;
  state.draws.push(draw);
  turn.log(line("bag.log.drew", { user: turn.sender.name, code: codeOf(token), label: drawLabel(state, draw) }));
  if (draw.back) turn.log(line(`bag.back.${draw.back}`));
  const track = token.track && traitAt(turn.world, token.track);
  if (track && isOfType(track, "track")) moveTrack(turn, track, 1);
}

/** E19 */
export function nameStake(state: PoolState, { text }: MoveOf<"stake">, turn: Turn): void {
  if (!text && !state.stake) refuse("refusal.textMissing");
  state.stake = text;
  turn.log(line(text ? "bag.log.stake" : "bag.log.noStake", { depth: state.chains.X + 1, text }));
}

export function note(state: PoolState, { draw: index, text }: MoveOf<"note">, turn: Turn): void {
  const draw = drawAt(state, index);
  if (!text && !draw.note) refuse("refusal.textMissing");
  draw.note = text || undefined;
  turn.log(
    line(text ? "bag.log.note" : "bag.log.noNote", { user: turn.sender.name, label: drawLabel(state, draw), text }),
  );
}

/** E17 */
export function widen(state: PoolState, { draw: index, text }: MoveOf<"widen">, turn: Turn): void {
  const draw = drawAt(state, index);
  if (!canWiden(state, index)) refuse("bag.refusal.cannotWiden");
  requireChain(state, turn, chainOf(draw.token));
  turn.log(line("bag.log.widened", { user: turn.sender.name, label: drawLabel(state, draw) }));
  draw.depth = state.chains[chainOf(draw.token)] = 1;
  draw.goal = text || undefined;
}

export function closeChain(state: PoolState, { chain }: MoveOf<"closeChain">, turn: Turn): void {
  requireChain(state, turn, chain);
  if (!state.chains[chain]) refuse("bag.refusal.noChain", { chain });
  state.chains[chain] = 0;
  state.closedChain = { chain, at: state.draws.length };
  turn.log(line("bag.log.chainClosed", { user: turn.sender.name, chain }));
}

/** E23 */
export function addClause(state: PoolState, { text }: MoveOf<"but">, turn: Turn): void {
  const draw = clauseCarrier(state);
  if (draw < 0) refuse("bag.refusal.noFirstSuccess");
  state.clauses.push({ text, draw });
  turn.log(line("bag.but", { text }));
}
