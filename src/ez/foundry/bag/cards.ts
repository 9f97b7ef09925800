import type { CardKind } from "../../../foundry/game.ts";
import { sendMove } from "../../../foundry/requests.ts";
import { defaultActor } from "../../../foundry/world.ts";
import { FATE_TYPE, type FateState, fateTitle } from "../../rules/bag/fate/state.ts";
import { titleOf } from "../../rules/bag/pool/labels.ts";
import type { PoolRequest } from "../../rules/bag/pool/moves.ts";
import { POOL_TYPE, type PoolState } from "../../rules/bag/pool/state.ts";
import { fateResult, fateSummary, poolResult, poolSummary } from "../../rules/bag/results.ts";
import { fateView } from "../../view/bag/fate-card.ts";
import { poolView, type Seat } from "../../view/bag/pool-card.ts";
import { DRAWER_TYPES } from "./command-kinds.ts";
import { resistCompel } from "./opening.ts";

/** From the list of users, so that drawing a card costs the same however many actors there are. */
function seats(): Seat[] {
  return game.users
    .filter(({ isGM }) => !isGM)
    .map(({ id, name, character }) =>
      character && DRAWER_TYPES.includes(character.type)
        ? { to: character.uuid, name: character.name }
        : { to: id, name },
    );
}

export const poolCard: CardKind<PoolState> = {
  type: POOL_TYPE,
  template: "ez/bag/pool",
  title: titleOf,
  result: poolResult,
  summary: poolSummary,
  speaker: ({ drawer }) => drawer.actor,
  view: (card, context) => poolView(card, context, card.open ? seats() : []),
  actions({ revision }, card) {
    const send = async (move: object): Promise<boolean> =>
      Boolean(await sendMove<PoolRequest>({ card }, move as PoolRequest, revision));
    return {
      amend: async () => (await import("./builder.ts")).Builder.forCard(card),
      resist: ({ data }) => resistCompel(data.item ?? ""),
      take: ({ data }) => send({ type: "hand", side: data.side, to: defaultActor(DRAWER_TYPES)?.uuid ?? game.user.id }),
      addTokens: ({ data, fields: { count, colour, meaning } }) =>
        send({ type: "add", symbol: data.symbol, count, colour, meaning }),
      removeTokens: ({ fields: { group, count } }) => send({ type: "remove", group, count }),
    };
  },
};

export const fateCard: CardKind<FateState> = {
  type: FATE_TYPE,
  template: "ez/bag/fate",
  title: fateTitle,
  result: fateResult,
  summary: fateSummary,
  view: fateView,
};
