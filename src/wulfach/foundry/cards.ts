import type { CardKind } from "../../foundry/game.ts";
import { type Conflict, titleOf } from "../rules/conflict/state.ts";
import { type Act, actTitle } from "../rules/positioning/state.ts";
import { actResult, actSummary, conflictResult, conflictSummary } from "../rules/results.ts";
import { conflictView } from "../view/conflict.ts";
import { positioningView } from "../view/positioning.ts";
import { panels } from "./on-demand.ts";

export const conflictCard: CardKind<Conflict> = {
  type: "conflict",
  template: "wulfach/conflict",
  title: titleOf,
  result: conflictResult,
  summary: conflictSummary,
  speaker: ({ participants }) => participants[0]?.uuid,
  view: (card, { viewer, world }) => conflictView(card, viewer, world),
  actions: ({ state }, id) => ({ join: async () => (await panels()).chooseJoiner(id, state) }),
};

export const positioningCard: CardKind<Act> = {
  type: "positioning",
  template: "wulfach/positioning",
  title: actTitle,
  result: actResult,
  summary: actSummary,
  speaker: ({ uuid }) => uuid,
  view: (card, { viewer, world }) => positioningView(card, viewer, world),
};
