import { refuse } from "../../../../core/refusal.ts";
import { line } from "../../../../core/text.ts";
import type { Turn } from "../../../../core/turn.ts";
import type { ActorRecord } from "../../../../core/world.ts";
import { duration, giveStatus, lengthenStatus, outlasts, suspend } from "../../state/tag-changes.ts";
import { moveTrack } from "../../state/track-changes.ts";
import { isOfType, sightOf } from "../../state/traits.ts";
import { chainOf } from "../tokens.ts";
import { stopCounting } from "./amend.ts";
import { drawAt } from "./draws.ts";
import { drawLabel } from "./labels.ts";
import type { MoveOf } from "./moves.ts";
import { requireSide } from "./parties.ts";
import { changesTo, isSuccess, mayAffect, usualScope, winnerOf } from "./spending.ts";
import { actorsIn, type Draw, isOpen, type PoolState } from "./state.ts";
import { traitsAmong } from "./traits.ts";

type Spending = MoveOf<"giveStatus" | "changeTrait" | "buyOff" | "past" | "break">;

function checkReach(state: PoolState, draw: Draw, actor: ActorRecord, turn: Turn): void {
  if (!mayAffect(state, draw, actor, turn.sender, turn.world)) refuse("refusal.notYours", { name: actor.name });
}

/** The card whose closing ends what lasts "for now". One that has closed leaves that to the holder's next conflict. */
function endingCard(state: PoolState, turn: Turn): string {
  return isOpen(state) ? turn.cardId : "";
}

/** E18, E24, E33 */
function give(state: PoolState, draw: Draw, move: MoveOf<"giveStatus">, turn: Turn): void {
  const actor = actorsIn(state, turn.world).find(({ uuid }) => uuid === move.target) ?? refuse("refusal.noSuchActor");
  checkReach(state, draw, actor, turn);
  if (move.hidden) turn.requireGM();
  const usual = usualScope(state, draw);
  const { name, scope = usual, compel = "none", channel, hidden } = move;
  if (isSuccess(state, draw) && !hidden) {
    turn.insist(
      !outlasts(scope, usual),
      line("bag.refusal.tooLong", { label: drawLabel(state, draw), duration: duration(usual) }),
    );
  }
  const uuid = giveStatus(turn, actor, { name, scope, compel, channel, hidden, card: endingCard(state, turn) });
  if (compel !== "none") draw.compel = uuid;
}

/** E33, E34, E37, E41 */
function changeTrait(state: PoolState, draw: Draw, { item, change }: MoveOf<"changeTrait">, turn: Turn): void {
  const trait = traitsAmong(turn.world, actorsIn(state, turn.world)).find((known) => known.item.uuid === item);
  if (!trait || sightOf(trait.item, turn.sender) !== "all") refuse("ez.state.refusal.traitGone");
  checkReach(state, draw, trait.holder, turn);
  const offer = changesTo(state, draw, trait.item).find((known) => known.change === change);
  if (!offer) refuse("bag.refusal.noFurther", { name: trait.item.name });
  const { scope = "conflict" } = offer;
  if (isOfType(trait, "track")) {
    const moved = moveTrack(turn, trait, change === "raise" ? 1 : -1, { attack: true });
    if (!moved) refuse("bag.refusal.noFurther", { name: trait.item.name });
  } else if (change === "lengthen") lengthenStatus(turn, trait, scope);
  else suspend(turn, trait, scope, endingCard(state, turn));
}

/** E23 */
function buyOff(state: PoolState, draw: Draw, move: MoveOf<"buyOff">, turn: Turn): void {
  const clause = state.clauses[move.clause];
  if (!clause || clause.removed) refuse("refusal.stale");
  if (chainOf(draw.token) !== "V" || move.draw <= clause.draw) refuse("bag.refusal.needsLaterSuccess");
  turn.log(line(move.text ? "bag.log.clauseChanged" : "bag.log.clauseRemoved", { old: clause.text, text: move.text }));
  if (move.text) clause.text = move.text;
  else clause.removed = true;
}

/** E25 */
function complicate(state: PoolState, draw: Draw, move: MoveOf<"past" | "break">, turn: Turn): void {
  turn.requireGM();
  if (chainOf(draw.token) !== "X") refuse("bag.refusal.needsComplication");
  if (move.type === "past") return turn.log(line("bag.log.past", { text: move.text }));
  state.ending = line("bag.end.broken");
  state.isBroken = true;
  turn.log(line("bag.log.broken"));
}

/** The draw keeps whatever the spending wrote in the history, to show beside its token. */
export function spend(state: PoolState, move: Spending, turn: Turn): void {
  const draw = drawAt(state, move.draw);
  requireSide(state, turn, winnerOf(state, draw));
  turn.insist(!draw.spent, line("bag.refusal.spentAlready", { label: drawLabel(state, draw) }));
  const start = turn.lines.length;
  if (move.type === "giveStatus") give(state, draw, move, turn);
  else if (move.type === "changeTrait") changeTrait(state, draw, move, turn);
  else if (move.type === "buyOff") buyOff(state, draw, move, turn);
  else complicate(state, draw, move, turn);
  draw.spent = [...(draw.spent ?? []), ...turn.lines.slice(start)];
  const isSuspension = move.type === "changeTrait" && (move.change === "lift" || move.change === "disable");
  if (isSuspension && isOpen(state)) stopCounting(state, move.item, turn);
}
