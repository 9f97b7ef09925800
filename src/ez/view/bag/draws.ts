import { line, visibleLines } from "../../../core/text.ts";
import type { ViewContext } from "../../../core/view.ts";
import { owns } from "../../../core/world.ts";
import { drawLabel, rungOf } from "../../rules/bag/pool/labels.ts";
import { actorsIn, type Draw, isOpen, isVersus, type PoolState, sidesOf } from "../../rules/bag/pool/state.ts";
import {
  canWiden,
  changesTo,
  clauseCarrier,
  isSuccess,
  mayAffect,
  usualDuration,
} from "../../rules/bag/pool/token-reach.ts";
import { traitsAmong } from "../../rules/bag/pool/traits.ts";
import { chainOf } from "../../rules/bag/tokens.ts";
import { CHANNELS, COMPELS, DURATIONS } from "../../rules/state/records.ts";
import { countsNow, sightOf, traitAt } from "../../rules/state/traits.ts";
import { tokenView } from "./tokens.ts";

/** So many draws stay in sight, with their controls. Earlier ones fold away. */
const RECENT = 6;

function isTheirs(state: PoolState, draw: Draw, { viewer, world }: ViewContext): boolean {
  return viewer.isGM || sidesOf(state, viewer, world).some((side) => side === chainOf(draw.token));
}

/** What a draw can be spent on, as far as this viewer may. */
function spendingView(state: PoolState, draw: Draw, index: number, { viewer, world }: ViewContext): object {
  const actors = actorsIn(state, world);
  const targets = actors.filter((actor) => mayAffect(state, draw, actor, viewer, world));
  const loser = isSuccess(state, draw) && chainOf(draw.token) === "V" ? state.opponent : state.drawer;
  const traits = traitsAmong(world, actors)
    .filter(({ item, holder }) => sightOf(item, viewer) === "all" && mayAffect(state, draw, holder, viewer, world))
    .map(({ item, holder }) => ({
      uuid: item.uuid,
      name: item.name,
      holder: holder.name,
      isHidden: item.system.hidden === "all",
      value: item.type === "track" ? `${item.system.value}/${item.system.max}` : "",
      changes: changesTo(state, draw, item).map(({ change, scope }) => ({
        change,
        label: line(`bag.spend.${change}`),
        hint: line(`bag.spend.does.${change}`, {
          name: item.name,
          duration: scope ? line(`ez.state.for.${scope}`) : "",
        }),
      })),
    }));
  const isV = chainOf(draw.token) === "V";
  return {
    targets: targets.map(({ uuid, name }) => ({ uuid, name, selected: uuid === loser.actor })),
    scopes: DURATIONS.map((value) => ({
      value,
      label: line(`ez.state.for.${value}`),
      selected: value === usualDuration(state, draw),
    })),
    compels: COMPELS.map((value) => ({ value, label: line(`bag.spend.compel.${value}`) })),
    channels: CHANNELS.map((value) => ({ value, label: line(`ez.state.channel.${value}`) })),
    traits: traits.filter(({ changes }) => changes.length),
    clauses: state.clauses.flatMap(({ text, draw: carrier, removed }, clause) =>
      isV && isTheirs(state, draw, { viewer, world }) && !removed && carrier < index ? [{ text, clause }] : [],
    ),
    mayFixPast: viewer.isGM && chainOf(draw.token) === "X",
    mayBreak: viewer.isGM && chainOf(draw.token) === "X" && isOpen(state),
  };
}

function controlsView(state: PoolState, draw: Draw, index: number, context: ViewContext): object {
  const { isGM } = context.viewer;
  return {
    isGM,
    isSpent: Boolean(draw.spent),
    // A GM can override the rule of one use for a draw.
    spending: draw.spent && !isGM ? undefined : spendingView(state, draw, index, context),
    mayWiden: isOpen(state) && isTheirs(state, draw, context) && canWiden(state, index),
    mayAddClause: isGM && clauseCarrier(state) === index,
  };
}

/** E24: the compel that the draw gave, while it holds and this viewer can fight it. */
function compelToResist({ compel = "" }: Draw, { viewer, world }: ViewContext): string | undefined {
  const trait = compel ? traitAt(world, compel) : undefined;
  const canResist = trait && trait.item.system.hidden === "none" && countsNow(trait.item) && owns(viewer, trait.holder);
  return canResist ? compel : undefined;
}

export function drawsView(state: PoolState, context: ViewContext, isRevealing: boolean): object {
  const { viewer, world } = context;
  const plays = sidesOf(state, viewer, world).length > 0;
  const firstRecent = Math.max(0, state.draws.length - RECENT);
  const rows = state.draws.map((draw, index) => ({
    index,
    token: tokenView(draw.token, context),
    chain: chainOf(draw.token),
    label: drawLabel(state, draw),
    rule: isVersus(state) ? undefined : line(`bag.rule.${rungOf(chainOf(draw.token), draw.depth)}`),
    pool: state.pools.find(({ at }) => at === index && at > 0)?.notation,
    back: draw.back && line(`bag.back.${draw.back}`),
    goal: draw.goal,
    stake: draw.stake,
    note: draw.note,
    spent: visibleLines(draw.spent ?? [], viewer.isGM),
    clauses: state.clauses.filter((clause) => clause.draw === index),
    compel: compelToResist(draw, context),
    isLatest: index === state.draws.length - 1,
    isRevealing: isRevealing && index === state.draws.length - 1,
    controls: plays && index >= firstRecent ? controlsView(state, draw, index, context) : undefined,
  }));
  return { earlier: rows.slice(0, firstRecent), recent: rows.slice(firstRecent) };
}
