import { same } from "../../../../core/json.ts";
import { refuse } from "../../../../core/refusal.ts";
import { line, type Text } from "../../../../core/text.ts";
import type { Turn } from "../../../../core/turn.ts";
import { presentPlace, STORY } from "../../state/story.ts";
import { needTrait } from "../../state/tag-changes.ts";
import { sightOf } from "../../state/traits.ts";
import { partLabel } from "../labels.ts";
import { type Base, edgeFor, type Part } from "../recipe.ts";
import { rebuild } from "./changes.ts";
import { addParts, readmit, refund } from "./counting.ts";
import type { MoveOf, PoolOpening } from "./moves.ts";
import { partyOf } from "./parties.ts";
import { isOpen, isVersus, type Party, type PoolState } from "./state.ts";
import { isConcealed, isFixed, traitsAmong } from "./traits.ts";

function opponentOf(turn: Turn, drawer: Party, uuid: string): Party {
  if (uuid === drawer.actor) refuse("bag.refusal.inAlready", { name: drawer.name });
  return partyOf(turn.actor(uuid));
}

/** E24 */
function resisted(turn: Turn, drawer: Party, uuid: string): { name: string; base: Base } {
  const held = traitsAmong(turn.world, [turn.world.actor(drawer.actor ?? "")]);
  if (!held.some(({ item }) => item.uuid === uuid)) refuse("ez.state.refusal.traitGone");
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
  const compel = opening.resist ? resisted(turn, drawer, opening.resist) : undefined;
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

/** For the history, which everyone reads. */
function labelOf(turn: Turn, part: Part): Text {
  return partLabel(part, isConcealed(turn.world, part));
}

/** `parts` less one for each of `others` that is the same. */
function without(parts: readonly Part[], others: readonly Part[]): Part[] {
  return others.reduce<Part[]>(
    (left, other) => {
      const at = left.findIndex((part) => same(part, other));
      return at < 0 ? left : left.toSpliced(at, 1);
    },
    [...parts],
  );
}

/** A player can amend away what the GM put in, so the history says what an amendment changed. */
function logDifference(turn: Turn, key: string, parts: Part[]): void {
  if (parts.length) turn.log(line(key, { parts: parts.map((part) => labelOf(turn, part)) }));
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
  const { parts } = state.recipe;
  const gone = without(before, parts);
  logDifference(turn, "bag.log.takenOut", gone);
  logDifference(turn, "bag.log.putIn", without(parts, before));
  // Until a token is drawn, a resource that leaves the bag has not been used.
  for (const part of state.draws.length ? [] : gone) {
    if (part.kind === "edge" && !edgeFor(parts, part.item ?? "")) refund(turn, part);
  }
  rebuild(state, turn);
}

function setStruck(turn: Turn, part: Part, struck: boolean): void {
  part.struck = struck || undefined;
  turn.log(line(struck ? "bag.log.struck" : "bag.log.restored", { user: turn.sender.name, part: labelOf(turn, part) }));
}

export function strike(state: PoolState, move: MoveOf<"strike">, turn: Turn): void {
  const part = state.recipe.parts[move.part];
  if (!part || Boolean(part.struck) === move.struck) refuse("refusal.stale");
  // A resource that the GM strikes out was never used.
  if (move.struck) refund(turn, part);
  else readmit(state, turn, part);
  setStruck(turn, part, move.struck);
  rebuild(state, turn);
}

/** E33, E34: a trait that is lifted or disabled stops counting in the bag at once. */
export function stopCounting(state: PoolState, item: string, turn: Turn): void {
  const part: Part | undefined = edgeFor(state.recipe.parts, item);
  if (!part || part.struck) return;
  setStruck(turn, part, true);
  rebuild(state, turn);
  // A closing card does not see what its last move suspended "for now", so that is left to the next conflict.
  const record = turn.world.item(item);
  if (record && !isOpen(state)) turn.set(record, "card", "");
}
