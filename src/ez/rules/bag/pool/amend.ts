import { same } from "../../../../core/json.ts";
import type { MoveContext } from "../../../../core/move-context.ts";
import { refuse } from "../../../../core/refusal.ts";
import { line, type Text } from "../../../../core/text.ts";
import { presentPlace, STORY } from "../../state/story.ts";
import { needTrait } from "../../state/tag-changes.ts";
import { sightOf, traitAt } from "../../state/traits.ts";
import { partLabel } from "../labels.ts";
import { type Base, edgeFor, type Part } from "../recipe.ts";
import { rebuild } from "./changes.ts";
import { addParts, readmit, refund } from "./counting.ts";
import type { MoveOf, PoolOpening } from "./moves.ts";
import { partyOf } from "./parties.ts";
import { isOpen, isVersus, type Party, type PoolState } from "./state.ts";
import { isConcealed, isFixed, traitsAmong } from "./traits.ts";

function opponentOf(context: MoveContext, drawer: Party, uuid: string): Party {
  if (uuid === drawer.actor) refuse("bag.refusal.inAlready", { name: drawer.name });
  return partyOf(context.actor(uuid));
}

/** E24 */
function resisted(context: MoveContext, drawer: Party, uuid: string): { name: string; base: Base } {
  const held = traitsAmong(context.world, [context.world.actor(drawer.actor ?? "")]);
  if (!held.some(({ item }) => item.uuid === uuid)) refuse("ez.state.refusal.traitGone");
  const { item } = needTrait(context, uuid, "status");
  const { compel } = item.system;
  if (compel === "none" || sightOf(item, context.sender) !== "all")
    refuse("bag.refusal.notCompel", { name: item.name });
  if (item.system.hidden === "all") refuse("bag.refusal.revealFirst");
  return { name: item.name, base: compel };
}

export function open(opening: PoolOpening, context: MoveContext): PoolState {
  const { sender, world } = context;
  if (opening.elsewhere) context.requireGM();
  const [name = "", opponentName = ""] = opening.names ?? [];
  const withoutActor = sender.isGM ? { name } : { name: name || sender.name, user: sender.id };
  const drawer = opening.actor ? partyOf(context.actAs(opening.actor)) : withoutActor;
  const compel = opening.resist ? resisted(context, drawer, opening.resist) : undefined;
  const base = compel?.base ?? opening.base;
  const state: PoolState = {
    goal: opening.goal,
    resists: compel?.name,
    drawer,
    opponent: opening.opponent ? opponentOf(context, drawer, opening.opponent) : { name: opponentName },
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
  context.log(line("bag.log.opened", { user: sender.name }));
  addParts(state, context, opening.parts);
  rebuild(state, context);
  return state;
}

/** For the history, which everyone reads. */
function labelOf(context: MoveContext, part: Part): Text {
  return partLabel(part, isConcealed(context.world, part));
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
function logDifference(context: MoveContext, key: string, parts: Part[]): void {
  if (parts.length) context.log(line(key, { parts: parts.map((part) => labelOf(context, part)) }));
}

/** E21, E22 */
export function amend(state: PoolState, move: MoveOf<"amend">, context: MoveContext): void {
  if ((move.base === "versus") !== isVersus(state)) refuse("refusal.malformed", { part: "base" });
  const before = state.recipe.parts;
  const kept = before.filter((part, i) => !move.drop.includes(i) || isFixed(context.world, part, context.sender.isGM));
  state.recipe = { base: move.base, parts: kept };
  state.goal = move.goal ?? state.goal;
  state.place = partyOf(presentPlace(context.world));
  if (move.opponent !== undefined && move.opponent !== (state.opponent.actor ?? "")) {
    // Between players, that would be taking somebody's side away from them.
    if (isVersus(state)) context.requireGM();
    state.opponent = move.opponent ? opponentOf(context, state.drawer, move.opponent) : { name: "" };
  }
  if (move.fresh) state.out = [];
  context.log(line(move.fresh ? "bag.log.renewed" : "bag.log.amended", { user: context.sender.name }));
  addParts(state, context, move.parts, before);
  const { parts } = state.recipe;
  const gone = without(before, parts);
  logDifference(context, "bag.log.takenOut", gone);
  logDifference(context, "bag.log.putIn", without(parts, before));
  // Until a token is drawn, a resource that leaves the bag has not been used.
  for (const part of state.draws.length ? [] : gone) {
    if (part.kind === "edge" && !edgeFor(parts, part.item ?? "")) refund(context, part);
  }
  rebuild(state, context);
}

function setStruck(context: MoveContext, part: Part, struck: boolean): void {
  part.struck = struck || undefined;
  context.log(
    line(struck ? "bag.log.struck" : "bag.log.restored", { user: context.sender.name, part: labelOf(context, part) }),
  );
}

export function strike(state: PoolState, move: MoveOf<"strike">, context: MoveContext): void {
  const part = state.recipe.parts[move.part];
  if (!part || Boolean(part.struck) === move.struck) refuse("refusal.stale");
  // A resource that the GM strikes out was never used.
  if (move.struck) refund(context, part);
  else readmit(state, context, part);
  setStruck(context, part, move.struck);
  rebuild(state, context);
}

/** E33, E34: a trait that is lifted or disabled stops counting in the bag at once. */
export function stopCounting(state: PoolState, item: string, context: MoveContext): void {
  const part: Part | undefined = edgeFor(state.recipe.parts, item);
  if (!part || part.struck) return;
  setStruck(context, part, true);
  rebuild(state, context);
  // A closing card does not see what its last move suspended "for now", so that is left to the next conflict.
  const record = traitAt(context.world, item)?.item;
  if (record && record.type !== "track" && !isOpen(state)) context.set(record, "card", "");
}
