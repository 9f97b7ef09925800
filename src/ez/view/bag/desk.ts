import type { Text } from "../../../core/text.ts";
import type { ViewContext } from "../../../core/view.ts";
import type { PoolState } from "../../rules/bag/pool/state.ts";
import type { Purpose } from "./effect-choices.ts";

/** What one user has opened, picked and typed on a bag's card. It is kept in their tab, and never stored. */
export interface PoolDesk {
  panel: "" | "adjust" | "ending" | "more" | "stake";
  /** The draw that they picked, and how many draws there were then. */
  picked: { draw: number; of: number } | undefined;
  /** The line under the picked X makes an offer, and does not settle it. */
  isOffering: boolean;
  typed: { line: string; stake: string };
  showsOthers: { line: boolean; stake: boolean };
}

export function newDesk(): PoolDesk {
  return {
    panel: "",
    picked: undefined,
    isOffering: false,
    typed: { line: "", stake: "" },
    showsOthers: { line: false, stake: false },
  };
}

/** The draw whose line is open: the newest, unless another was picked since it fell, or is being written about. */
export function openDrawOf({ draws }: PoolState, { picked, typed }: PoolDesk): number {
  const holds = picked && picked.draw < draws.length && (picked.of === draws.length || typed.line);
  return holds ? picked.draw : draws.length - 1;
}

export function purposeOf(state: PoolState, desk: PoolDesk): Purpose {
  const draw = openDrawOf(state, desk);
  return desk.isOffering && desk.picked?.draw === draw ? { type: "offer", draw } : { type: "use", draw };
}

export interface PoolContext extends ViewContext {
  isFresh: boolean;
  isOnBoard: boolean;
  desk: PoolDesk;
  translate(this: void, text: Text): string;
}
