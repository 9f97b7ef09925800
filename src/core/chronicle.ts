import type { Line, Text } from "./text.ts";

/** One passage of a game's chronicle. */
export interface ChronicleEntry {
  game: string;
  /** A block or a game session; chapters are sorted by `order`. */
  chapter: { order: number; title: Line };
  title: Text;
  /** One paragraph each. Secret lines are left out. */
  lines: Line[];
}
