import * as v from "valibot";
import { defineMove, type MoveOfType } from "../../../core/moves.ts";
import { idSchema, integerSchema, textSchema, uuidSchema } from "../../../core/schemas.ts";
import { MAX_TOKENS } from "../models.ts";
import { dieEditEntries, poolSchema, wordsSchema } from "../schemas.ts";

const tokens = v.optional(integerSchema(0, MAX_TOKENS));

export const openingSchema = v.strictObject({ who: uuidSchema, goal: v.optional(textSchema) });

export const moveSchema = v.variant("type", [
  defineMove("roll", { own: poolSchema, opposing: poolSchema, goal: wordsSchema }),
  defineMove("soften", {}),
  defineMove("sacrifice", { innocence: idSchema }),
  defineMove("editDie", { pool: v.picklist(["own", "opposing"]), ...dieEditEntries }),
  defineMove("record", { words: wordsSchema, winnings: tokens, reserve: tokens }),
]);

export type ActOpening = v.InferOutput<typeof openingSchema>;
export type ActMove = v.InferOutput<typeof moveSchema>;
export type MoveOf<Type extends ActMove["type"]> = MoveOfType<ActMove, Type>;
export type ActRequest = v.InferInput<typeof moveSchema>;
