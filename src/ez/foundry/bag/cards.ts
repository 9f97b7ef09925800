import { usersOf, type World } from "../../../core/world.ts";
import type { CardKind } from "../../../foundry/game.ts";
import { translate } from "../../../foundry/i18n.ts";
import { localKey } from "../../../foundry/watch.ts";
import { defaultActor } from "../../../foundry/world.ts";
import { FATE_TYPE, type FateState, fateTitle } from "../../rules/bag/fate/state.ts";
import { titleOf } from "../../rules/bag/pool/labels.ts";
import { POOL_TYPE, type PoolState } from "../../rules/bag/pool/state.ts";
import { fateResult, fateSummary, poolResult, poolSummary } from "../../rules/bag/results.ts";
import { presentActors } from "../../rules/state/presence.ts";
import { DRAWER_TYPES, isOneOf } from "../../rules/state/records.ts";
import { poolCue } from "../../view/bag/cue.ts";
import { fateView } from "../../view/bag/fate-card.ts";
import { poolView } from "../../view/bag/pool-card.ts";
import type { Seat } from "../../view/bag/pool-panels.ts";
import { changeDesk, deskOf } from "./desks.ts";
import { poolActions } from "./pool-actions.ts";

/** Each player, as the character that they chose, or else as the only one of theirs that is present. */
function seats(world: World): Seat[] {
  const present = presentActors(world).filter(({ type }) => isOneOf(DRAWER_TYPES, type));
  return game.users
    .filter(({ isGM }) => !isGM)
    .map(({ id, name, character }) => {
      const [owned, another] = present.filter(({ players }) => players.includes(id));
      const chosen = character && isOneOf(DRAWER_TYPES, character.type) ? character : undefined;
      const played = chosen ?? (another ? undefined : owned);
      return { to: played?.uuid ?? id, name: played?.name ?? name };
    });
}

export const poolCard: CardKind<PoolState> = {
  type: POOL_TYPE,
  template: "ez/bag/pool",
  title: titleOf,
  result: poolResult,
  summary: poolSummary,
  speaker: ({ drawer }) => drawer.actor,
  cue: ({ state }, world) => poolCue(state, world),
  // The GM tells what each token means, so takes part in every bag.
  alsoOpensFor: (world) => usersOf(undefined, world),
  view(card, context) {
    context.watch(localKey(context.id));
    const own =
      card.open && !context.viewer.isGM ? context.world.actor(defaultActor(DRAWER_TYPES)?.uuid ?? "") : undefined;
    const desk = deskOf(context.id);
    return poolView(
      card,
      { ...context, desk, translate },
      { own, seats: desk.panel === "more" ? seats(context.world) : [] },
    );
  },
  actions: poolActions,
};

export const fateCard: CardKind<FateState> = {
  type: FATE_TYPE,
  template: "ez/bag/fate",
  title: fateTitle,
  result: fateResult,
  summary: fateSummary,
  // It stays open all evening, and waits for nobody.
  cue: () => undefined,
  view(card, context) {
    context.watch(localKey(context.id));
    return fateView(card, context, deskOf(context.id).panel === "more");
  },
  actions: (_card, id) => ({ toggleMore: () => changeDesk(id, (desk) => (desk.panel = desk.panel ? "" : "more")) }),
};
