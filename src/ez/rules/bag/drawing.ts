import type { Bag } from "./build.ts";
import { failuresIn, groupAt, MIN_FAILURES, type Token } from "./tokens.ts";

export interface DrawnToken {
  token: Token;
  /** Why it went back into the bag, if it did. */
  back?: "floor" | "returns";
}

/** A ruin's token always goes back (E12), and so does an X that would leave fewer than three (E15). */
function reasonToReturn({ base, groups }: Bag, token: Token): DrawnToken["back"] {
  if (token.returns) return "returns";
  const isAtFloor = token.symbol === "X" && base !== "versus" && failuresIn(groups) <= MIN_FAILURES;
  return isAtFloor ? "floor" : undefined;
}

/** Draws the token that a die's face stands for, and takes it out of the bag unless it goes back (E14). */
export function drawFrom(bag: Bag, face: number): DrawnToken {
  const group = groupAt(bag.groups, face);
  const back = reasonToReturn(bag, group.token);
  if (!back) group.count -= 1;
  return { token: group.token, back };
}
