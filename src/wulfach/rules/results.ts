import type { Fate } from "./actors.ts";
import type { Conflict } from "./conflict/state.ts";
import type { Act } from "./positioning/state.ts";

/** How a conflict ended, as docs/api.md promises it to modules. */
export interface ConflictResult {
  outcome: "won" | "calledOff" | "ransomed";
  winner: string | undefined;
  consequences: { actor: string; level: number; fate: Fate | undefined }[];
}

export function conflictResult({ ended, outcome }: Conflict): ConflictResult {
  const blows = outcome?.blows ?? [];
  return {
    outcome: ended || "won",
    winner: outcome?.winner,
    consequences: blows.map(({ victim, level, fate }) => ({ actor: victim, level, fate: fate || undefined })),
  };
}

export function actResult({ uuid, outcome }: Act): { actor: string; winnings: number; reserve: number } {
  return { actor: uuid, winnings: outcome?.winnings ?? 0, reserve: outcome?.reserve ?? 0 };
}
