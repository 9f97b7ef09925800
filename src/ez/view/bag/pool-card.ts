import type { Card } from "../../../core/card.ts";
import { line } from "../../../core/text.ts";
import type { ViewContext } from "../../../core/view.ts";
import type { ActorRecord } from "../../../core/world.ts";
import { partLabel, sumOf } from "../../rules/bag/labels.ts";
import { bagHints, type Hint, manoeuvreFault, needsStake, streakHints } from "../../rules/bag/pool/hints.ts";
import { castOf, endingOf, titleOf } from "../../rules/bag/pool/labels.ts";
import {
  isGone,
  isOpen,
  isUnclaimed,
  isVersus,
  partyOn,
  playedSides,
  type PoolState,
  type Side,
  sideName,
  sidesOf,
} from "../../rules/bag/pool/state.ts";
import { traitsAmong } from "../../rules/bag/pool/traits.ts";
import { activeParts, type Part } from "../../rules/bag/recipe.ts";
import { COLOURS, plain, SYMBOLS, total } from "../../rules/bag/tokens.ts";
import { countsNow, sightOf, traitAt } from "../../rules/state/traits.ts";
import { drawsView } from "./draws.ts";
import { oddsView } from "./odds.ts";
import { bagView, isHiddenFrom, tokenView } from "./tokens.ts";

/** A player whom the draw can be handed to: `to` is their character's UUID, or with none their user id. */
export interface Seat {
  to: string;
  name: string;
}

export const COLOUR_OPTIONS = COLOURS.map((value) => ({
  value,
  label: line(`bag.colour.${value || "none"}`),
  selected: value === "g",
}));

export function partView(part: Part, index: number, context: ViewContext): object {
  const rule = part.kind === "add" ? (part.token.source ?? "colours") : part.kind;
  const hasRule = rule !== "remove" && rule !== "recolour";
  return {
    index,
    label: partLabel(part, isHiddenFrom(context, part)),
    rule: line(`bag.rule.${hasRule ? rule : "colours"}`),
    struck: Boolean(part.struck),
  };
}

/** E33: a status may block actions, and which ones is for the table to say. */
export function blockHints(actors: (ActorRecord | undefined)[], { viewer, world }: ViewContext): Hint[] {
  return traitsAmong(world, actors).flatMap(({ item }) => {
    if (item.type !== "status" || !item.system.blocks || !countsNow(item) || sightOf(item, viewer) !== "all") return [];
    return { text: line("bag.hint.blocks", { name: item.name, blocks: item.system.blocks }), isWarning: true };
  });
}

/** E34: a tag that was switched off on its sheet, and not by this card, is still in the bag. */
function lapsedHints({ recipe }: PoolState, { world }: ViewContext): Hint[] {
  return activeParts(recipe, "edge").flatMap(({ item: uuid }) => {
    const item = uuid ? traitAt(world, uuid)?.item : undefined;
    if (!item || item.type === "track" || countsNow(item)) return [];
    return { text: line("bag.hint.lapsed", { name: item.name }), isWarning: true, isForGM: true };
  });
}

function hintsView(state: PoolState, context: ViewContext): Hint[] {
  const parties = playedSides(state).map((side) => partyOn(state, side));
  const gone = parties.filter((party) => isGone(party, context.world));
  return [
    ...gone.map(({ name }): Hint => ({ text: line("bag.hint.gone", { name }), isWarning: true })),
    ...blockHints(
      parties.map(({ actor }) => (actor ? context.world.actor(actor) : undefined)),
      context,
    ),
    ...lapsedHints(state, context),
    ...bagHints(state.bag),
    ...streakHints(state),
  ].filter(({ isForGM }) => context.viewer.isGM || !isForGM);
}

/** All that is one click away. */
function moreView(state: PoolState, sides: Side[], { viewer: { isGM }, world }: ViewContext, seats: Seat[]): object {
  // A seat with no character is known by its user, who may be the one drawing.
  const drawing = world.actor(state.drawer.actor ?? "")?.players ?? [];
  const taken = [state.drawer, state.opponent]
    .map(({ actor, user }) => actor ?? user)
    .concat(drawing.length === 1 ? drawing : []);
  const free = seats.filter(({ to }) => !taken.includes(to));
  return {
    sides: sides.map((side) => ({
      side,
      name: sideName(state, side),
      seats: playedSides(state).includes(side) ? free : [],
    })),
    symbols: SYMBOLS,
    chains: SYMBOLS.filter((chain) => state.chains[chain] && (isGM || sides.some((side) => side === chain))),
    manoeuvre: isGM && !isVersus(state) && { rule: manoeuvreFault(state) ?? line("bag.rule.manoeuvre") },
    colours: isGM && COLOUR_OPTIONS,
  };
}

function liveView(state: PoolState, context: ViewContext, sides: Side[], seats: Seat[]): object {
  const { viewer, world } = context;
  const names = isVersus(state) ? { V: sideName(state, "V"), X: sideName(state, "X") } : undefined;
  const free = sides.length ? [] : playedSides(state).filter((side) => isUnclaimed(partyOn(state, side)));
  return {
    bag: bagView(state.bag.groups, context),
    odds: oddsView(state.bag, { ...state.chains, names }, world),
    hints: hintsView(state, context),
    stake: {
      text: state.stake,
      depth: state.chains.X + 1,
      isNeeded: needsStake(state),
      mayName: viewer.isGM && !names,
    },
    canDraw: total(state.bag.groups) > 0 && !isGone(partyOn(state, sides[0] ?? "V"), world),
    free: free.map((side) => ({ side, label: names ? line("bag.takeSide", { name: names[side] }) : line("bag.take") })),
    more: sides.length ? moreView(state, sides, context, seats) : undefined,
  };
}

export function poolView(
  { state, steps }: Card<PoolState>,
  context: ViewContext & { isFresh: boolean },
  seats: Seat[],
): object {
  const { viewer, world, isFresh } = context;
  const sides = sidesOf(state, viewer, world);
  const plays = sides.length > 0;
  return {
    title: titleOf(state),
    cast: castOf(state),
    owners: isVersus(state)
      ? playedSides(state).map((side) => ({ token: tokenView(plain(side), context), name: sideName(state, side) }))
      : undefined,
    notation: state.pools.at(-1)?.notation,
    sum: sumOf(state.recipe, state.bag),
    parts: state.recipe.parts.map((part, index) => partView(part, index, context)),
    showsParts: !state.draws.length && state.recipe.parts.length > 0,
    mayStrike: viewer.isGM && !state.ending,
    limiters: activeParts(state.recipe, "limiter").map(({ name }) => name),
    draws: state.draws.length ? drawsView(state, context, isFresh && Boolean(steps.at(-1)?.revealed)) : undefined,
    live: isOpen(state) ? liveView(state, context, sides, seats) : undefined,
    ending: endingOf(state),
    mayReopen: plays && state.ending && (viewer.isGM || !state.isBroken),
    mayAmend: plays && !state.ending,
  };
}
