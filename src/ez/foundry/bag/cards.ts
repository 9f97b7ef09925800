import { usersOf } from "../../../core/world.ts";
import type { CardKind } from "../../../foundry/game.ts";
import { FATE_TYPE, type FateState, fateTitle } from "../../rules/bag/fate/state.ts";
import { titleOf } from "../../rules/bag/pool/labels.ts";
import { isUnclaimed, POOL_TYPE, type PoolState } from "../../rules/bag/pool/state.ts";
import { fateResult, fateSummary, poolResult, poolSummary } from "../../rules/bag/results.ts";
import { presentActors } from "../../rules/state/presence.ts";
import { poolCue } from "../../view/bag/cue.ts";
import { ezScreens } from "../load-screens.ts";

export const poolCard: CardKind<PoolState> = {
  type: POOL_TYPE,
  title: titleOf,
  result: poolResult,
  summary: poolSummary,
  speaker: ({ drawer }) => drawer.actor,
  cue: ({ state }, world) => poolCue(state, world),
  alsoOpensFor: ({ state }, world) => [
    // The GM tells what each token means, so takes part in every bag.
    ...usersOf(undefined, world),
    // A prepared bag is opened for nobody, and whoever could take it must see it.
    ...(isUnclaimed(state.drawer) ? presentActors(world).flatMap(({ players }) => players) : []),
  ],
  face: async () => (await ezScreens()).poolFace,
};

export const fateCard: CardKind<FateState> = {
  type: FATE_TYPE,
  title: fateTitle,
  result: fateResult,
  summary: fateSummary,
  // It stays open all evening, and waits for nobody.
  cue: () => undefined,
  isFinale: ({ drawn }) => drawn.length > 0,
  face: async () => (await ezScreens()).fateFace,
};
