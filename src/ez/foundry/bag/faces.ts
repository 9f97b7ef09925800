import type { World } from "../../../core/world.ts";
import type { CardFace } from "../../../foundry/game.ts";
import { translate } from "../../../foundry/i18n.ts";
import { localKey } from "../../../foundry/watch.ts";
import { defaultActor } from "../../../foundry/world.ts";
import type { FateState } from "../../rules/bag/fate/state.ts";
import type { PoolState } from "../../rules/bag/pool/state.ts";
import { presentActors } from "../../rules/state/presence.ts";
import { DRAWER_TYPES, isOneOf } from "../../rules/state/records.ts";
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

export const poolFace: CardFace<PoolState> = {
  template: "ez/bag/pool",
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

export const fateFace: CardFace<FateState> = {
  template: "ez/bag/fate",
  view(card, context) {
    context.watch(localKey(context.id));
    return fateView(card, context, deskOf(context.id).panel === "more");
  },
  actions: (_card, id) => ({ toggleMore: () => changeDesk(id, (desk) => (desk.panel = desk.panel ? "" : "more")) }),
};
