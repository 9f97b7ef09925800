import * as v from "valibot";

export interface AnyMove {
  type: string;
}

/** The schema of one move. It is strict, so a payload with a field too many is refused. */
export function defineMove<Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> {
  return v.strictObject({ type: v.literal(type), ...entries });
}

/** The members of a union of moves that have one of these types. */
export type MoveOfType<Move extends AnyMove, Type extends Move["type"]> = Extract<Move, { type: Type }>;

/** A move as a button holds it. The fields of the button's form complete it. */
export type OfferedMove<Move extends AnyMove> = Move extends unknown ? Pick<Move, "type"> & Partial<Move> : never;
