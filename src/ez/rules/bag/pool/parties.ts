import { same } from "../../../../core/json.ts";
import { refuse } from "../../../../core/refusal.ts";
import { line } from "../../../../core/text.ts";
import type { Turn } from "../../../../core/turn.ts";
import type { ActorRecord, Viewer } from "../../../../core/world.ts";
import { isEzActor } from "../../state/records.ts";
import type { TokenSymbol } from "../tokens.ts";
import { rebuild } from "./changes.ts";
import type { MoveOf } from "./moves.ts";
import {
  controls,
  isUnclaimed,
  type Party,
  partyOn,
  playedSides,
  type PoolState,
  type Side,
  sideName,
  sidesOf,
} from "./state.ts";

export function partyOf(actor: ActorRecord | undefined): Party {
  if (!actor) return { name: "" };
  const { name, uuid } = actor;
  return isEzActor(actor) ? { name, actor: uuid } : refuse("bag.refusal.otherGame", { name });
}

/** The sides that the sender plays. One who plays none is refused. */
export function requireSide(state: PoolState, turn: Turn, side?: Side): Side[] {
  const sides = sidesOf(state, turn.sender, turn.world);
  if (side ? sides.includes(side) : sides.length) return sides;
  return refuse("bag.refusal.notYourSide", { name: sideName(state, side ?? "V") });
}

/** A player ends only their own chain. Otherwise they could talk any disaster down to a warning. */
export function requireChain(state: PoolState, turn: Turn, chain: TokenSymbol): void {
  const side = playedSides(state).find((played) => played === chain);
  if (side) requireSide(state, turn, side);
  else turn.requireGM();
}

/** A user who has exactly one character plays it. */
function partyOfUser({ id, name }: Viewer, turn: Turn): Party {
  const [only, ...others] = turn.world.actors(["character"]).filter(({ players }) => players.includes(id));
  return only && !others.length ? partyOf(only) : { name, user: id };
}

/** Hands the draw to an actor, or to a user by id. Whoever draws brings their own ruin (E6, E12). */
export function hand(state: PoolState, { side, to }: MoveOf<"hand">, turn: Turn): void {
  const user = turn.world.users().find(({ id }) => id === to);
  const next = user ? partyOfUser(user, turn) : partyOf(turn.actor(to));
  const present = partyOn(state, side);
  if (!playedSides(state).includes(side)) refuse("refusal.malformed", { part: "side" });
  if (!isUnclaimed(present) || !controls(turn.sender, next, turn.world)) requireSide(state, turn, side);
  if ([state.drawer, state.opponent].some((party) => same(party, next)))
    refuse("bag.refusal.inAlready", { name: next.name });
  if (!isUnclaimed(present) && !state.earlier.some((party) => same(party, present))) state.earlier.push(present);
  state[side === "V" ? "drawer" : "opponent"] = next;
  turn.log(line("bag.log.handed", { user: turn.sender.name, name: next.name }));
  rebuild(state, turn, { onlyForRuin: true });
}
