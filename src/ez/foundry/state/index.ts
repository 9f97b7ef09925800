import { plainModel } from "../../../foundry/documents/models.ts";
import type { Game } from "../../../foundry/game.ts";
import { ACTOR_TYPES, actorModel } from "../../rules/state/records.ts";
import { STORY } from "../../rules/state/story.ts";
import { AspectModel, StatusModel, TrackModel } from "./models.ts";
import { EzActorSheet, EzItemSheet } from "./sheets.ts";
import { tokenKind } from "./tokens.ts";

export const state: Pick<Game, "actors" | "items" | "ledger"> = {
  actors: Object.fromEntries(
    ACTOR_TYPES.map((type) => [
      type,
      { model: plainModel(actorModel(type)), sheet: EzActorSheet, token: tokenKind(type) },
    ]),
  ),
  items: {
    status: { model: StatusModel, sheet: EzItemSheet },
    aspect: { model: AspectModel, sheet: EzItemSheet },
    track: { model: TrackModel, sheet: EzItemSheet },
  },
  ledger: STORY,
};
