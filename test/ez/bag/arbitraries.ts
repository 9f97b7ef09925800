import fc from "fast-check";
import { BASES, SUPPORTS } from "../../../src/ez/rules/bag/recipe.ts";
import { COLOURS, SYMBOLS } from "../../../src/ez/rules/bag/tokens.ts";

export const SEEDED = { seed: 45, numRuns: 300 };

const between = (min, max) => fc.integer({ min, max });
const part = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields });
const colour = fc.constantFrom(...COLOURS);
const token = fc.record({ symbol: fc.constantFrom(...SYMBOLS), colour });

export const recipes = fc.record({
  base: fc.constantFrom(...BASES),
  parts: fc.array(
    fc.oneof(
      part("edge", { power: fc.constantFrom(1, -1, 2, -2) }),
      part("discretion", { count: between(1, 4) }),
      part("support", { effect: fc.constantFrom(...SUPPORTS) }),
      part("magic", { boosts: fc.boolean() }),
      part("add", { token, count: between(1, 6) }),
      part("remove", { token, count: between(1, 9) }),
      part("recolour", { token, count: between(1, 6), colour }),
    ),
    { maxLength: 6 },
  ),
});
