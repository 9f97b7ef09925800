import type { CardMachine } from "../../../../core/machine.ts";
import type { MoveContext } from "../../../../core/move-context.ts";
import { refuse } from "../../../../core/refusal.ts";
import { type Line, line } from "../../../../core/text.ts";
import { endConflict } from "../../state/endings.ts";
import { STORY } from "../../state/story.ts";
import { desperateTokens } from "../recipe.ts";
import { amend, open, strike } from "./amend.ts";
import { changeTokens, portionOf } from "./changes.ts";
import { poolPassage } from "./chronicle.ts";
import { addClause, closeChain, drawToken, nameStake, note, widen } from "./draws.ts";
import { manoeuvreFault } from "./hints.ts";
import { type MoveOf, moveSchema, openingSchema, type PoolMove, type PoolOpening } from "./moves.ts";
import { hand, requireSide } from "./parties.ts";
import { actorUuids, isOpen, partiesOf, partyOn, POOL_TYPE, type PoolState, sideName } from "./state.ts";
import { spend } from "./use-token.ts";

type MoveType = PoolMove["type"];

const GM_MOVES: MoveType[] = ["stake", "but", "manoeuvre", "add", "remove", "recolour", "strike"];
/** A table often settles what a draw meant after the player has stopped. */
const AFTERWARDS: MoveType[] = ["reopen", "note", "but", "giveStatus", "changeTrait", "buyOff", "past"];
/** These can bring an automatic or impossible conflict back to a draw. */
const REBUILDING: MoveType[] = ["amend", "strike"];

function checkAllowed(state: PoolState, move: PoolMove, context: MoveContext): void {
  if (GM_MOVES.includes(move.type)) context.requireGM();
  if (move.type !== "hand") requireSide(state, context, "side" in move ? move.side : undefined);
  if (isOpen(state) || AFTERWARDS.includes(move.type)) return;
  if (state.ending || !REBUILDING.includes(move.type)) refuse("bag.refusal.closed");
}

function draw(state: PoolState, context: MoveContext): void {
  const [side = "V"] = requireSide(state, context);
  const { actor, name } = partyOn(state, side);
  if (actor) context.actAs(actor, name);
  drawToken(state, context);
}

/** E20 */
function manoeuvre(state: PoolState, context: MoveContext): void {
  const fault = manoeuvreFault(state);
  if (fault) context.insist(false, fault);
  state.manoeuvreAt = state.draws.length;
  changeTokens(state, context, { kind: "add", token: { symbol: "V", colour: "g", source: "manoeuvre" }, count: 1 });
}

function end(state: PoolState, ending: Line, context: MoveContext): void {
  state.ending = ending;
  context.log(ending);
}

function reopen(state: PoolState, _move: MoveOf<"reopen">, context: MoveContext): void {
  if (!state.ending) refuse("refusal.stale");
  context.insist(!state.isBroken, line("bag.refusal.broken"));
  delete state.ending;
  delete state.isBroken;
  context.log(line("bag.log.reopened", { user: context.sender.name }));
}

export const poolMachine: CardMachine<PoolState, PoolMove, PoolOpening> = {
  type: POOL_TYPE,
  openingSchema,
  moveSchema,
  open,
  admit: checkAllowed,
  moves: {
    draw: (state, _move, context) => draw(state, context),
    stop: (state, _move, context) => end(state, line("bag.end.stopped", { user: context.sender.name }), context),
    concede: (state, { side }, context) =>
      end(state, line("bag.end.conceded", { name: sideName(state, side) }), context),
    reopen,
    hand,
    stake: nameStake,
    note,
    widen,
    closeChain,
    but: addClause,
    manoeuvre: (state, _move, context) => manoeuvre(state, context),
    desperate: (state, { side }, context) => changeTokens(state, context, { kind: "add", ...desperateTokens(side) }),
    add: (state, { symbol, colour, meaning, count }, context) =>
      changeTokens(state, context, { kind: "add", token: { symbol, colour, meaning }, count }),
    remove: (state, { group, count }, context) =>
      changeTokens(state, context, { kind: "remove", ...portionOf(state, group, count) }),
    recolour: (state, { colour, meaning, group, count }, context) =>
      changeTokens(state, context, { kind: "recolour", colour, meaning, ...portionOf(state, group, count) }),
    strike,
    amend,
    giveStatus: spend,
    changeTrait: spend,
    buyOff: spend,
    past: spend,
    break: spend,
  },
  afterMove(state, before, context) {
    if (!isOpen(before) || isOpen(state)) return;
    state.session = context.world.ledger(STORY).session;
    endConflict(context, actorUuids(state));
  },
  // The player can always stop (E19), and words about a draw hold whatever has happened since.
  isIndependent: ({ type }) => type === "stop" || type === "concede" || type === "note",
  isOpen,
  // Owning the place does not let anyone in on a private conflict there.
  actors: (state) => actorUuids(state).filter((uuid) => uuid !== state.place.actor),
  users: (state) => partiesOf(state).flatMap(({ user }) => user ?? []),
  chronicle: ({ state }) => poolPassage(state),
};
