import * as v from "valibot";
import { idSchema, integerSchema, requiredNameSchema, uuidSchema } from "../../../core/schemas.ts";
import { TRACK_LIMIT } from "./records.ts";
import { LAST_MOMENT, LONGEST_ACTION } from "./story.ts";

const moment = integerSchema(0, LAST_MOMENT);
const steps = integerSchema(0, LONGEST_ACTION);
const trackValue = integerSchema(-TRACK_LIMIT, TRACK_LIMIT);
const name = requiredNameSchema;

export const storyMoveSchema = v.variant("do", [
  v.strictObject({ do: v.literal("advance"), steps }),
  v.strictObject({ do: v.literal("runOut") }),
  v.strictObject({ do: v.literal("setTime"), time: moment }),
  v.strictObject({ do: v.literal("setDeadline"), deadline: v.nullable(moment) }),
  v.strictObject({ do: v.literal("actApart"), actor: uuidSchema, by: integerSchema(-LONGEST_ACTION, LONGEST_ACTION) }),
  v.strictObject({ do: v.literal("regroup") }),
  v.strictObject({ do: v.literal("setPlace"), place: v.union([uuidSchema, v.literal("")]) }),
  v.strictObject({ do: v.literal("endScene") }),
  v.strictObject({ do: v.literal("endSession") }),
  v.strictObject({ do: v.literal("addLane"), name }),
  v.strictObject({ do: v.literal("renameLane"), lane: idSchema, name }),
  v.strictObject({ do: v.literal("removeLane"), lane: idSchema }),
  v.strictObject({ do: v.literal("addEvent"), name, at: moment, hidden: v.boolean(), lane: v.optional(idSchema) }),
  v.strictObject({
    do: v.literal("editEvent"),
    event: idSchema,
    name: v.optional(name),
    at: v.optional(moment),
    lane: v.optional(idSchema),
    hidden: v.optional(v.boolean()),
  }),
  v.strictObject({ do: v.literal("removeEvent"), event: idSchema }),
  v.strictObject({ do: v.literal("trackMoved"), track: uuidSchema, from: trackValue, to: trackValue }),
]);

export type StoryMove = v.InferOutput<typeof storyMoveSchema>;
export type MoveOf<Do extends StoryMove["do"]> = Extract<StoryMove, { do: Do }>;
