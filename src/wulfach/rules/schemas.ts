import * as v from "valibot";
import { LIMITS } from "../../core/limits.ts";
import { defineMove } from "../../core/moves.ts";
import { integerSchema, textSchema, uuidSchema } from "../../core/schemas.ts";
import { MAX_POOL } from "./dice.ts";
import { DEFINITIVE_TOKENS } from "./models.ts";

export const wordsSchema = v.optional(textSchema);
export const poolSchema = integerSchema(0, MAX_POOL);

/** A die by its place in a pool. Dice that have left play keep theirs. */
export const dieIndexSchema = integerSchema(0, LIMITS.stepsPerCard * MAX_POOL);

export const dieEditEntries = {
  edit: v.picklist(["roll", "add", "set", "remove"]),
  index: v.optional(dieIndexSchema, 0),
  face: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 1),
};

/** The same move on a closed card and on the village. */
export const placeSchema = defineMove("place", { innocence: uuidSchema, upTo: integerSchema(1, DEFINITIVE_TOKENS) });

export type PlaceMove = v.InferOutput<typeof placeSchema>;
