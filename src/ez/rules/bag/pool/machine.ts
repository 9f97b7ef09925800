import type { CardMachine } from "../../../../core/machine.ts";
import { refuse } from "../../../../core/refusal.ts";
import { line } from "../../../../core/text.ts";
import type { Turn } from "../../../../core/turn.ts";
import { endConflict } from "../../state/endings.ts";
import { STORY } from "../../state/story.ts";
import { desperateTokens } from "../recipe.ts";
import { amend, open, strike } from "./amend.ts";
import { changeTokens, portionOf } from "./changes.ts";
import { poolPassage } from "./chronicle.ts";
import { addClause, closeChain, drawToken, nameStake, note, widen } from "./draws.ts";
import { manoeuvreFault } from "./hints.ts";
import { moveSchema, openingSchema, type PoolMove, type PoolOpening } from "./moves.ts";
import { hand, requireSide } from "./parties.ts";
import { spend } from "./spend.ts";
import { actorUuids, isOpen, partiesOf, partyOn, POOL_TYPE, type PoolState, sideName } from "./state.ts";

type MoveType = PoolMove["type"];

const GM_MOVES: MoveType[] = ["stake", "but", "manoeuvre", "add", "remove", "recolour", "strike"];
/** A table often settles what a draw meant after the player has stopped. */
const AFTERWARDS: MoveType[] = ["reopen", "note", "but", "giveStatus", "changeTrait", "buyOff", "past"];
/** These can bring an automatic or impossible conflict back to a draw. */
const REBUILDING: MoveType[] = ["amend", "strike"];

function checkAllowed(state: PoolState, move: PoolMove, turn: Turn): void {
  if (GM_MOVES.includes(move.type)) turn.requireGM();
  if (move.type !== "hand") requireSide(state, turn, "side" in move ? move.side : undefined);
  if (isOpen(state) || AFTERWARDS.includes(move.type)) return;
  if (state.ending || !REBUILDING.includes(move.type)) refuse("bag.refusal.closed");
}

function draw(state: PoolState, turn: Turn): void {
  const [side = "V"] = requireSide(state, turn);
  const { actor, name } = partyOn(state, side);
  if (actor) turn.actAs(actor, name);
  drawToken(state, turn);
}

/** E20 */
function manoeuvre(state: PoolState, turn: Turn): void {
  const fault = manoeuvreFault(state);
  if (fault) turn.insist(false, fault);
  state.manoeuvreAt = state.draws.length;
  changeTokens(state, turn, { kind: "add", token: { symbol: "V", colour: "g", source: "manoeuvre" }, count: 1 });
}

function apply(state: PoolState, move: PoolMove, turn: Turn): void {
  switch (move.type) {
    case "draw":
      return draw(state, turn);
    case "stop":
      state.ending = line("bag.end.stopped", { user: turn.sender.name });
      return turn.log(state.ending);
    case "concede":
      state.ending = line("bag.end.conceded", { name: sideName(state, move.side) });
      return turn.log(state.ending);
    case "reopen":
      if (!state.ending) refuse("refusal.stale");
      turn.insist(!state.isBroken, line("bag.refusal.broken"));
      state.ending = state.isBroken = undefined;
      return turn.log(line("bag.log.reopened", { user: turn.sender.name }));
    case "hand":
      return hand(state, move, turn);
    case "stake":
      return nameStake(state, move, turn);
    case "note":
      return note(state, move, turn);
    case "widen":
      return widen(state, move, turn);
    case "closeChain":
      return closeChain(state, move, turn);
    case "but":
      return addClause(state, move, turn);
    case "manoeuvre":
      return manoeuvre(state, turn);
    case "desperate":
      return changeTokens(state, turn, { kind: "add", ...desperateTokens(move.side) });
    case "add": {
      const { symbol, colour, meaning, count } = move;
      return changeTokens(state, turn, { kind: "add", token: { symbol, colour, meaning }, count });
    }
    case "remove":
      return changeTokens(state, turn, { kind: "remove", ...portionOf(state, move.group, move.count) });
    case "recolour": {
      const { colour, meaning } = move;
      return changeTokens(state, turn, {
        kind: "recolour",
        colour,
        meaning,
        ...portionOf(state, move.group, move.count),
      });
    }
    case "strike":
      return strike(state, move, turn);
    case "amend":
      return amend(state, move, turn);
    default:
      return spend(state, move, turn);
  }
}

export const poolMachine: CardMachine<PoolState, PoolMove, PoolOpening> = {
  type: POOL_TYPE,
  openingSchema,
  moveSchema,
  open,
  play(state, move, turn) {
    checkAllowed(state, move, turn);
    const wasOpen = isOpen(state);
    apply(state, move, turn);
    if (!wasOpen || isOpen(state)) return;
    state.session = turn.world.ledger(STORY).session;
    endConflict(turn, actorUuids(state));
  },
  // The player can always stop (E19), and words about a draw hold whatever has happened since.
  isIndependent: ({ type }) => type === "stop" || type === "concede" || type === "note",
  isOpen,
  // Owning the place does not let anyone in on a private conflict there.
  actors: (state) => actorUuids(state).filter((uuid) => uuid !== state.place.actor),
  users: (state) => partiesOf(state).flatMap(({ user }) => user ?? []),
  chronicle: ({ state }) => poolPassage(state),
};
