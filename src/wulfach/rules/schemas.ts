import * as v from "valibot";
import { LIMITS } from "../../core/limits.ts";
import { integerSchema, textSchema } from "../../core/schemas.ts";
import { MAX_POOL } from "./dice.ts";

export const wordsSchema = v.optional(textSchema);
export const poolSchema = integerSchema(0, MAX_POOL);

export const dieEditEntries = {
  edit: v.picklist(["roll", "add", "set", "remove"]),
  index: v.optional(integerSchema(0, LIMITS.stepsPerCard * MAX_POOL), 0),
  face: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 1),
};
