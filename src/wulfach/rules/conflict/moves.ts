import * as v from "valibot";
import { integerSchema, nameSchema, requiredNameSchema, textSchema, uuidSchema } from "../../../core/schemas.ts";
import { APPROACHES, FATES } from "../actors.ts";
import { MORTAL } from "../dice.ts";
import { dieEditEntries, wordsSchema as words } from "../schemas.ts";
import { MAX_PARTICIPANTS } from "./state.ts";

const who = uuidSchema;
const fate = v.optional(v.picklist(FATES));

export const openingSchema = v.strictObject({
  initiator: who,
  opponents: v.array(who),
  allies: v.optional(v.array(who)),
  goal: v.optional(textSchema),
});

export const moveSchema = v.variant("type", [
  v.strictObject({ type: v.literal("roll"), who, approach: v.picklist(APPROACHES), words }),
  v.strictObject({ type: v.literal("join"), who, side: integerSchema(0, MAX_PARTICIPANTS - 1) }),
  v.strictObject({ type: v.literal("leave"), who }),
  v.strictObject({ type: v.literal("ransom"), words }),
  v.strictObject({ type: v.literal("callOff") }),
  v.strictObject({ type: v.literal("alter"), who, holder: who, trait: requiredNameSchema, words }),
  v.strictObject({ type: v.literal("pass"), who, words }),
  v.strictObject({ type: v.literal("withdraw"), who, words }),
  v.strictObject({ type: v.literal("editDie"), who, ...dieEditEntries }),
  v.strictObject({
    type: v.literal("inflict"),
    victim: who,
    level: integerSchema(0, MORTAL),
    fate,
    name: v.optional(nameSchema),
    backlashName: v.optional(nameSchema),
    words,
  }),
  v.strictObject({ type: v.literal("survive"), who, words }),
  v.strictObject({ type: v.literal("succumb"), who, fate, words }),
  v.strictObject({ type: v.literal("name"), victim: who, name: requiredNameSchema }),
]);

export type Opening = v.InferOutput<typeof openingSchema>;
export type Move = v.InferOutput<typeof moveSchema>;
export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;
