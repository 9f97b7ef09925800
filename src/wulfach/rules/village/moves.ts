import * as v from "valibot";
import { defineMove, type MoveOfType } from "../../../core/moves.ts";
import { integerSchema, nameSchema, requiredNameSchema, uuidSchema } from "../../../core/schemas.ts";
import { DEFINITIVE_TOKENS } from "../models.ts";
import { poolSchema } from "../schemas.ts";
import { TITLES } from "./holders.ts";

const name = v.optional(nameSchema, "");
const score = v.optional(poolSchema, 0);

export const moveSchema = v.variant("type", [
  defineMove("advance", {}),
  defineMove("back", {}),
  defineMove("epilogue", {}),
  defineMove("settle", {}),
  defineMove("pick", { title: v.picklist(TITLES), who: uuidSchema }),
  defineMove("makeNpc", {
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
  defineMove("place", { innocence: uuidSchema, count: integerSchema(1, DEFINITIVE_TOKENS) }),
  defineMove("kill", { who: uuidSchema, victim: uuidSchema }),
]);

export type VillageMove = v.InferOutput<typeof moveSchema>;
export type MoveOf<Type extends VillageMove["type"]> = MoveOfType<VillageMove, Type>;
export type VillageRequest = v.InferInput<typeof moveSchema>;
