import type { Game } from "../../../foundry/game.ts";
import { sendMove } from "../../../foundry/requests.ts";
import { ACTOR_TYPES } from "../../rules/state/records.ts";
import { STORY } from "../../rules/state/story.ts";
import { tokenStatuses } from "../../view/state/actor-sheet.ts";
import { trackerView } from "../../view/state/tracker.ts";
import { EzActorSheet } from "./actor-sheet.ts";
import { EzItemSheet } from "./item-sheet.ts";
import { AspectModel, EzActorModel, StatusModel, TrackModel } from "./models.ts";

export const state: Pick<Game, "actors" | "items" | "ledger" | "tracker"> = {
  actors: Object.fromEntries(
    ACTOR_TYPES.map((type) => [
      type,
      { model: EzActorModel, sheet: EzActorSheet, linked: type !== "npc", marks: tokenStatuses },
    ]),
  ),
  items: {
    status: { model: StatusModel, sheet: EzItemSheet },
    aspect: { model: AspectModel, sheet: EzItemSheet },
    track: { model: TrackModel, sheet: EzItemSheet },
  },
  ledger: STORY,
  tracker: {
    template: "ez/state/parts/tracker",
    view: trackerView,
    actions: { stopBag: ({ data }) => sendMove({ card: data.card ?? "" }, { type: "stop" }) },
  },
};
