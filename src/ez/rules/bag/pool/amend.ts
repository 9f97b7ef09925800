import { refuse } from "../../../../core/refusal.ts";
import { line } from "../../../../core/text.ts";
import type { Turn } from "../../../../core/turn.ts";
import { presentPlace, STORY } from "../../state/story.ts";
import { needTrait } from "../../state/tag-changes.ts";
import { sightOf } from "../../state/traits.ts";
import { partLabel } from "../labels.ts";
import type { Base } from "../recipe.ts";
import { rebuild } from "./changes.ts";
import { addParts, settleResource } from "./counting.ts";
import type { MoveOf, PoolOpening } from "./moves.ts";
import { partyOf } from "./parties.ts";
import { isVersus, type Party, type PoolState } from "./state.ts";
import { isConcealed, isFixed } from "./traits.ts";

function opponentOf(turn: Turn, drawer: Party, uuid: string): Party {
  if (uuid === drawer.actor) refuse("bag.refusal.inAlready", { name: drawer.name });
  return partyOf(turn.actor(uuid));
}

/** E24 */
function resisted(turn: Turn, uuid: string): { name: string; base: Base } {
  const { item } = needTrait(turn, uuid, "status");
  const { compel } = item.system;
  if (compel === "none" || sightOf(item, turn.sender) !== "all") refuse("bag.refusal.notCompel", { name: item.name });
  if (item.system.hidden === "all") refuse("bag.refusal.revealFirst");
  return { name: item.name, base: compel };
}

export function open(opening: PoolOpening, turn: Turn): PoolState {
  const { sender, world } = turn;
  if (opening.elsewhere) turn.requireGM();
  const [name = "", opponentName = ""] = opening.names ?? [];
  const withoutActor = sender.isGM ? { name } : { name: name || sender.name, user: sender.id };
  const drawer = opening.actor ? partyOf(turn.actAs(opening.actor)) : withoutActor;
  const compel = opening.resist ? resisted(turn, opening.resist) : undefined;
  const base = compel?.base ?? opening.base;
  const state: PoolState = {
    goal: opening.goal,
    resists: compel?.name,
    drawer,
    opponent: opening.opponent ? opponentOf(turn, drawer, opening.opponent) : { name: opponentName },
    place: partyOf(opening.elsewhere ? undefined : presentPlace(world)),
    earlier: [],
    recipe: { base, parts: [] },
    bag: { outcome: "draw", base, groups: [], toppedUp: 0 },
    out: [],
    draws: [],
    chains: { V: 0, X: 0, O: 0 },
    pools: [],
    stake: "",
    clauses: [],
    manoeuvreAt: 0,
    session: world.ledger(STORY).session,
  };
  turn.log(line("bag.log.opened", { user: sender.name }));
  addParts(state, turn, opening.parts);
  rebuild(state, turn);
  return state;
}

/** E21, E22 */
export function amend(state: PoolState, move: MoveOf<"amend">, turn: Turn): void {
  if ((move.base === "versus") !== isVersus(state)) refuse("refusal.malformed", { part: "base" });
  const before = state.recipe.parts;
  const kept = before.filter((part, i) => !move.drop.includes(i) || isFixed(turn.world, part, turn.sender.isGM));
  state.recipe = { base: move.base, parts: kept };
  state.goal = move.goal ?? state.goal;
  state.place = partyOf(presentPlace(turn.world));
  if (move.opponent !== undefined && move.opponent !== (state.opponent.actor ?? "")) {
    // Between players, that would be taking somebody's side away from them.
    if (isVersus(state)) turn.requireGM();
    state.opponent = move.opponent ? opponentOf(turn, state.drawer, move.opponent) : { name: "" };
  }
  if (move.fresh) state.out = [];
  turn.log(line(move.fresh ? "bag.log.renewed" : "bag.log.amended", { user: turn.sender.name }));
  addParts(state, turn, move.parts, before);
  rebuild(state, turn);
}

export function strike(state: PoolState, move: MoveOf<"strike">, turn: Turn): void {
  const part = state.recipe.parts[move.part];
  if (!part || Boolean(part.struck) === move.struck) refuse("refusal.stale");
  part.struck = move.struck || undefined;
  const label = partLabel(part, isConcealed(turn.world, part));
  turn.log(line(move.struck ? "bag.log.struck" : "bag.log.restored", { user: turn.sender.name, part: label }));
  settleResource(turn, part);
  rebuild(state, turn);
}
