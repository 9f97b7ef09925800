import * as v from "valibot";
import { LIMITS } from "./limits.ts";
import { refuse } from "./refusal.ts";

const text = (max: number): v.GenericSchema<string> => v.pipe(v.string(), v.trim(), v.maxLength(max));

export const nameSchema = text(LIMITS.nameLength);
export const textSchema = text(LIMITS.textLength);
export const requiredNameSchema = v.pipe(nameSchema, v.minLength(1));
export const idSchema = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));
export const uuidSchema = v.pipe(v.string(), v.regex(/^[\w.-]{1,200}$/));

export function integerSchema(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** Reads untrusted input, or refuses it with the cause in words that fit what a person typed. */
export function parse<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const limit = Number(issue.requirement);
  const isText = typeof issue.input === "string";
  if (issue.type === "max_length") refuse(isText ? "refusal.textTooLong" : "refusal.tooMany", { limit });
  if (issue.type === "min_length" && isText) refuse("refusal.textMissing");
  if (issue.type === "min_value") refuse("refusal.numberTooLow", { limit, value: issue.received });
  if (issue.type === "max_value") refuse("refusal.numberTooHigh", { limit, value: issue.received });
  if (issue.type === "integer" || issue.type === "number") refuse("refusal.notWhole");
  return refuse("refusal.malformed", { part: v.getDotPath(issue)?.slice(0, 60) ?? "-" });
}
