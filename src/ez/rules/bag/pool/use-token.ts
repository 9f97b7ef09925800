import type { MoveContext } from "../../../../core/move-context.ts";
import { refuse } from "../../../../core/refusal.ts";
import { line } from "../../../../core/text.ts";
import type { ActorRecord } from "../../../../core/world.ts";
import { durationLabel, giveStatus, lengthenStatus, outlasts, suspend } from "../../state/tag-changes.ts";
import { moveTrack } from "../../state/track-changes.ts";
import { isOfType, sightOf } from "../../state/traits.ts";
import { chainOf } from "../tokens.ts";
import { stopCounting } from "./amend.ts";
import { drawAt } from "./draws.ts";
import { drawLabel } from "./labels.ts";
import type { MoveOf } from "./moves.ts";
import { requireSide } from "./parties.ts";
import { actorsIn, type Draw, isOpen, type PoolState } from "./state.ts";
import { changesTo, isSuccess, mayAffect, usualDuration, winnerOf } from "./token-reach.ts";
import { traitsAmong } from "./traits.ts";

type Spending = MoveOf<"giveStatus" | "changeTrait" | "buyOff" | "past" | "break">;

function checkReach(state: PoolState, draw: Draw, actor: ActorRecord, context: MoveContext): void {
  if (!mayAffect(state, draw, actor, context.sender, context.world)) refuse("refusal.notYours", { name: actor.name });
}

/** The card whose closing ends what lasts "for now". One that has closed leaves that to the holder's next conflict. */
function endingCard(state: PoolState, context: MoveContext): string {
  return isOpen(state) ? context.cardId : "";
}

/** E18, E24, E33 */
function give(state: PoolState, draw: Draw, move: MoveOf<"giveStatus">, context: MoveContext): void {
  const actor =
    actorsIn(state, context.world).find(({ uuid }) => uuid === move.target) ?? refuse("refusal.noSuchActor");
  checkReach(state, draw, actor, context);
  if (move.hidden) context.requireGM();
  const usual = usualDuration(state, draw);
  const { name, scope = usual, compel = "none", channel, hidden } = move;
  if (isSuccess(state, draw) && !hidden) {
    context.insist(
      !outlasts(scope, usual),
      line("bag.refusal.tooLong", { label: drawLabel(state, draw), duration: durationLabel(usual) }),
    );
  }
  const uuid = giveStatus(context, actor, { name, scope, compel, channel, hidden, card: endingCard(state, context) });
  if (compel !== "none") draw.compel = uuid;
}

/** E33, E34, E37, E41 */
function changeTrait(
  state: PoolState,
  draw: Draw,
  { item, change }: MoveOf<"changeTrait">,
  context: MoveContext,
): void {
  const trait = traitsAmong(context.world, actorsIn(state, context.world)).find((known) => known.item.uuid === item);
  if (!trait || sightOf(trait.item, context.sender) !== "all") refuse("ez.state.refusal.traitGone");
  checkReach(state, draw, trait.holder, context);
  const offer = changesTo(state, draw, trait.item).find((known) => known.change === change);
  if (!offer) refuse("bag.refusal.noFurther", { name: trait.item.name });
  const { scope = "conflict" } = offer;
  if (isOfType(trait, "track")) {
    const moved = moveTrack(context, trait, change === "raise" ? 1 : -1, { attack: true });
    if (!moved) refuse("bag.refusal.noFurther", { name: trait.item.name });
  } else if (change === "lengthen") lengthenStatus(context, trait, scope);
  else suspend(context, trait, scope, endingCard(state, context));
}

/** E23 */
function buyOff(state: PoolState, draw: Draw, move: MoveOf<"buyOff">, context: MoveContext): void {
  const clause = state.clauses[move.clause];
  if (!clause || clause.removed) refuse("refusal.stale");
  if (chainOf(draw.token) !== "V" || move.draw <= clause.draw) refuse("bag.refusal.needsLaterSuccess");
  context.log(
    line(move.text ? "bag.log.clauseChanged" : "bag.log.clauseRemoved", { old: clause.text, text: move.text }),
  );
  if (move.text) clause.text = move.text;
  else clause.removed = true;
}

/** E25 */
function complicate(state: PoolState, draw: Draw, move: MoveOf<"past" | "break">, context: MoveContext): void {
  context.requireGM();
  if (chainOf(draw.token) !== "X") refuse("bag.refusal.needsComplication");
  if (move.type === "past") return context.log(line("bag.log.past", { text: move.text }));
  state.ending = line("bag.end.broken");
  state.isBroken = true;
  context.log(line("bag.log.broken"));
}

/** The draw keeps whatever the spending wrote in the history, to show beside its token. */
export function spend(state: PoolState, move: Spending, context: MoveContext): void {
  const draw = drawAt(state, move.draw);
  requireSide(state, context, winnerOf(state, draw));
  context.insist(!draw.spent, line("bag.refusal.spentAlready", { label: drawLabel(state, draw) }));
  const start = context.lines.length;
  if (move.type === "giveStatus") give(state, draw, move, context);
  else if (move.type === "changeTrait") changeTrait(state, draw, move, context);
  else if (move.type === "buyOff") buyOff(state, draw, move, context);
  else complicate(state, draw, move, context);
  draw.spent = [...(draw.spent ?? []), ...context.lines.slice(start)];
  const isSuspension = move.type === "changeTrait" && (move.change === "lift" || move.change === "disable");
  if (isSuspension && isOpen(state)) stopCounting(state, move.item, context);
}
