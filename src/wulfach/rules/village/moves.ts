import * as v from "valibot";
import { integerSchema, nameSchema, requiredNameSchema, uuidSchema } from "../../../core/schemas.ts";
import { DEFINITIVE_TOKENS } from "../actors.ts";
import { poolSchema } from "../schemas.ts";
import { TITLES } from "./holders.ts";

const name = v.optional(nameSchema, "");
const score = v.optional(poolSchema, 0);

export const moveSchema = v.variant("type", [
  v.strictObject({ type: v.literal("advance") }),
  v.strictObject({ type: v.literal("back") }),
  v.strictObject({ type: v.literal("epilogue") }),
  v.strictObject({ type: v.literal("settle") }),
  v.strictObject({ type: v.literal("pick"), title: v.picklist(TITLES), who: uuidSchema }),
  v.strictObject({
    type: v.literal("makeNpc"),
    name: requiredNameSchema,
    role: name,
    innocence: score,
    fear: score,
    lycanthropy: score,
    physical: name,
    social: name,
    other: name,
    consequence: name,
    origin: v.optional(v.union([v.literal(""), uuidSchema]), ""),
  }),
  v.strictObject({ type: v.literal("place"), innocence: uuidSchema, count: integerSchema(1, DEFINITIVE_TOKENS) }),
  v.strictObject({ type: v.literal("kill"), who: uuidSchema, victim: uuidSchema }),
]);

export type VillageMove = v.InferOutput<typeof moveSchema>;
export type MoveOf<Type> = Extract<VillageMove, { type: Type }>;
