import type { MoveContext } from "../../../../core/move-context.ts";
import { refuse } from "../../../../core/refusal.ts";
import { line } from "../../../../core/text.ts";
import { moveTrack } from "../../state/track-changes.ts";
import { isOfType, traitAt } from "../../state/traits.ts";
import { drawFrom } from "../drawing.ts";
import { chainOf, codeOf, put, total } from "../tokens.ts";
import { drawLabel } from "./labels.ts";
import type { MoveOf } from "./moves.ts";
import { requireChain } from "./parties.ts";
import type { Draw, PoolState } from "./state.ts";
import { canWiden, clauseCarrier } from "./token-reach.ts";

export function drawAt(state: PoolState, index: number): Draw {
  return state.draws[index] ?? refuse("refusal.stale");
}

/** E14: one die, with a face for each token in the bag. */
export function drawToken(state: PoolState, context: MoveContext): void {
  const { groups } = state.bag;
  if (!total(groups)) refuse("bag.hint.empty");
  const [face = 0] = context.roll(1, total(groups));
  const { token, back } = drawFrom(state.bag, face);
  const chain = chainOf(token);
  state.chains[chain] += 1;
  const draw: Draw = { token, depth: state.chains[chain], back };
  if (!back) put(state.out, token, 1);
  if (chain === "X" && state.stake) {
    draw.stake = state.stake;
    state.stake = "";
  }
  state.bag.toppedUp = 0;
  state.draws.push(draw);
  context.log(line("bag.log.drew", { user: context.sender.name, code: codeOf(token), label: drawLabel(state, draw) }));
  if (draw.back) context.log(line(`bag.back.${draw.back}`));
  const track = token.track && traitAt(context.world, token.track);
  if (track && isOfType(track, "track")) moveTrack(context, track, 1);
}

/** E19 */
export function nameStake(state: PoolState, { text }: MoveOf<"stake">, context: MoveContext): void {
  if (!text && !state.stake) refuse("refusal.textMissing");
  state.stake = text;
  context.log(line(text ? "bag.log.stake" : "bag.log.noStake", { depth: state.chains.X + 1, text }));
}

export function note(state: PoolState, { draw: index, text }: MoveOf<"note">, context: MoveContext): void {
  const draw = drawAt(state, index);
  if (!text && !draw.note) refuse("refusal.textMissing");
  draw.note = text || undefined;
  context.log(
    line(text ? "bag.log.note" : "bag.log.noNote", { user: context.sender.name, label: drawLabel(state, draw), text }),
  );
}

/** E17 */
export function widen(state: PoolState, { draw: index, text }: MoveOf<"widen">, context: MoveContext): void {
  const draw = drawAt(state, index);
  if (!canWiden(state, index)) refuse("bag.refusal.cannotWiden");
  requireChain(state, context, chainOf(draw.token));
  context.log(line("bag.log.widened", { user: context.sender.name, label: drawLabel(state, draw) }));
  draw.depth = state.chains[chainOf(draw.token)] = 1;
  draw.goal = text || undefined;
}

export function closeChain(state: PoolState, { chain }: MoveOf<"closeChain">, context: MoveContext): void {
  requireChain(state, context, chain);
  if (!state.chains[chain]) refuse("bag.refusal.noChain", { chain });
  state.chains[chain] = 0;
  state.closedChain = { chain, at: state.draws.length };
  context.log(line("bag.log.chainClosed", { user: context.sender.name, chain }));
}

/** E23 */
export function addClause(state: PoolState, { text }: MoveOf<"but">, context: MoveContext): void {
  const draw = clauseCarrier(state);
  if (draw < 0) refuse("bag.refusal.noFirstSuccess");
  state.clauses.push({ text, draw });
  context.log(line("bag.but", { text }));
}
