import * as v from "valibot";
import { integerSchema, nameSchema, requiredNameSchema, textSchema, uuidSchema } from "../../../../core/schemas.ts";
import { CHANNELS, SCOPES } from "../../state/records.ts";
import { MAX_PARTS } from "../recipe.ts";
import { colourSchema, indexSchema, meaningSchema, proposal, sideSchema } from "../schemas.ts";
import { MAX_GROUP, SYMBOLS } from "../tokens.ts";
import { TRAIT_CHANGES } from "./spending.ts";

function move<Name extends string, Fields extends v.ObjectEntries>(
  name: Name,
  fields: Fields,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Name, undefined> } & Fields, undefined> {
  return v.strictObject({ type: v.literal(name), ...fields });
}

const draw = indexSchema;
const symbol = v.picklist(SYMBOLS);
const count = integerSchema(1, MAX_GROUP);
const meaning = v.optional(meaningSchema);
const actor = v.optional(uuidSchema);

export const openingSchema = v.strictObject({
  ...proposal,
  goal: v.optional(nameSchema, ""),
  actor,
  opponent: actor,
  /** Stand in for an actor and an opponent that are not given. */
  names: v.optional(v.strictTuple([nameSchema, nameSchema])),
  /** The compel to break, which then sets the base. */
  resist: v.optional(uuidSchema),
  /** Away from the present place and its ruins. Only a GM may say so. */
  elsewhere: v.optional(v.boolean()),
});

export const moveSchema = v.variant("type", [
  move("draw", {}),
  move("stop", {}),
  move("concede", { side: sideSchema }),
  move("reopen", {}),
  move("hand", { side: v.optional(sideSchema, "V"), to: uuidSchema }),

  move("stake", { text: textSchema }),
  move("note", { draw, text: textSchema }),
  move("widen", { draw, text: v.optional(nameSchema, "") }),
  move("closeChain", { chain: symbol }),
  move("but", { text: requiredNameSchema }),

  move("manoeuvre", {}),
  move("desperate", { side: sideSchema }),
  move("add", { symbol, colour: colourSchema, count, meaning }),
  move("remove", { group: indexSchema, count }),
  move("recolour", { group: indexSchema, count, colour: colourSchema, meaning }),
  move("strike", { part: indexSchema, struck: v.boolean() }),
  move("amend", {
    ...proposal,
    /** Indexes of the present parts that go. */
    drop: v.optional(v.pipe(v.array(indexSchema), v.maxLength(MAX_PARTS)), []),
    fresh: v.optional(v.boolean(), false),
    goal: v.optional(nameSchema),
    /** Blank for nobody. */
    opponent: v.optional(v.union([uuidSchema, v.literal("")])),
  }),

  move("giveStatus", {
    draw,
    target: uuidSchema,
    name: requiredNameSchema,
    scope: v.optional(v.picklist(SCOPES)),
    compel: v.optional(v.picklist(["none", "extreme", "heroic"])),
    channel: v.optional(v.picklist(CHANNELS)),
    hidden: v.optional(v.boolean()),
  }),
  move("changeTrait", { draw, item: uuidSchema, change: v.picklist(TRAIT_CHANGES) }),
  move("buyOff", { draw, clause: indexSchema, text: v.optional(nameSchema, "") }),
  move("past", { draw, text: v.pipe(textSchema, v.minLength(1)) }),
  move("break", { draw }),
]);

export type PoolOpening = v.InferOutput<typeof openingSchema>;
export type PoolMove = v.InferOutput<typeof moveSchema>;
export type MoveOf<Type extends PoolMove["type"]> = Extract<PoolMove, { type: Type }>;
