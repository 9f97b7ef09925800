import { withGuises } from "../../core/guise.ts";
import type { World } from "../../core/world.ts";
import { cardKinds } from "../cards/stored.ts";
import type { Cue, ShownCard } from "../game.ts";

/** Whom a card waits for. A damaged card waits for nobody. */
export function cueOf({ type, card }: ShownCard, seen: World): Cue | undefined {
  try {
    return card.open ? cardKinds.get(type)?.cue?.(card, withGuises(seen, card.guises)) : undefined;
  } catch {
    return undefined;
  }
}

export function isOwnMove(shown: ShownCard, seen: World): boolean {
  return cueOf(shown, seen)?.users.includes(game.user.id) ?? false;
}
