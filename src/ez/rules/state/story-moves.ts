import * as v from "valibot";
import { defineMove, type MoveOfType } from "../../../core/moves.ts";
import { idSchema, integerSchema, requiredNameSchema, uuidSchema } from "../../../core/schemas.ts";
import { TRACK_LIMIT } from "./records.ts";
import { LAST_MOMENT, LONGEST_ACTION } from "./story.ts";

const moment = integerSchema(0, LAST_MOMENT);
const steps = integerSchema(0, LONGEST_ACTION);
const trackValue = integerSchema(-TRACK_LIMIT, TRACK_LIMIT);
const name = requiredNameSchema;

export const storyMoveSchema = v.variant("type", [
  defineMove("advance", { steps }),
  defineMove("runOut", {}),
  defineMove("setTime", { time: moment }),
  defineMove("setDeadline", { deadline: v.nullable(moment) }),
  defineMove("actApart", {
    actor: uuidSchema,
    by: integerSchema(-LONGEST_ACTION, LONGEST_ACTION),
  }),
  defineMove("regroup", {}),
  defineMove("setPlace", { place: v.union([uuidSchema, v.literal("")]) }),
  defineMove("endScene", {}),
  defineMove("endSession", {}),
  defineMove("addLane", { name }),
  defineMove("renameLane", { lane: idSchema, name }),
  defineMove("removeLane", { lane: idSchema }),
  defineMove("addEvent", { name, at: moment, hidden: v.boolean(), lane: v.optional(idSchema) }),
  defineMove("editEvent", {
    event: idSchema,
    name: v.optional(name),
    at: v.optional(moment),
    lane: v.optional(idSchema),
    hidden: v.optional(v.boolean()),
  }),
  defineMove("removeEvent", { event: idSchema }),
  defineMove("trackMoved", { track: uuidSchema, from: trackValue, to: trackValue }),
]);

export type StoryMove = v.InferOutput<typeof storyMoveSchema>;
export type MoveOf<Type extends StoryMove["type"]> = MoveOfType<StoryMove, Type>;
export type StoryRequest = v.InferInput<typeof storyMoveSchema>;
