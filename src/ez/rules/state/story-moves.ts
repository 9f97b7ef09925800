import * as v from "valibot";
import { idSchema, integerSchema, requiredNameSchema, uuidSchema } from "../../../core/schemas.ts";
import { TRACK_LIMIT } from "./records.ts";
import { LAST_MOMENT, LONGEST_ACTION } from "./story.ts";

const moment = integerSchema(0, LAST_MOMENT);
const steps = integerSchema(0, LONGEST_ACTION);
const trackValue = integerSchema(-TRACK_LIMIT, TRACK_LIMIT);
const name = requiredNameSchema;

export const storyMoveSchema = v.variant("type", [
  v.strictObject({ type: v.literal("advance"), steps }),
  v.strictObject({ type: v.literal("runOut") }),
  v.strictObject({ type: v.literal("setTime"), time: moment }),
  v.strictObject({ type: v.literal("setDeadline"), deadline: v.nullable(moment) }),
  v.strictObject({
    type: v.literal("actApart"),
    actor: uuidSchema,
    by: integerSchema(-LONGEST_ACTION, LONGEST_ACTION),
  }),
  v.strictObject({ type: v.literal("regroup") }),
  v.strictObject({ type: v.literal("setPlace"), place: v.union([uuidSchema, v.literal("")]) }),
  v.strictObject({ type: v.literal("endScene") }),
  v.strictObject({ type: v.literal("endSession") }),
  v.strictObject({ type: v.literal("addLane"), name }),
  v.strictObject({ type: v.literal("renameLane"), lane: idSchema, name }),
  v.strictObject({ type: v.literal("removeLane"), lane: idSchema }),
  v.strictObject({ type: v.literal("addEvent"), name, at: moment, hidden: v.boolean(), lane: v.optional(idSchema) }),
  v.strictObject({
    type: v.literal("editEvent"),
    event: idSchema,
    name: v.optional(name),
    at: v.optional(moment),
    lane: v.optional(idSchema),
    hidden: v.optional(v.boolean()),
  }),
  v.strictObject({ type: v.literal("removeEvent"), event: idSchema }),
  v.strictObject({ type: v.literal("trackMoved"), track: uuidSchema, from: trackValue, to: trackValue }),
]);

export type StoryMove = v.InferOutput<typeof storyMoveSchema>;
export type MoveOf<Type extends StoryMove["type"]> = Extract<StoryMove, { type: Type }>;
