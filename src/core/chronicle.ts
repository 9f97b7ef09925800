import type { Line, Text } from "./text.ts";

/** One passage of a game's chronicle. */
export interface ChronicleEntry {
  game: string;
  /** A block or a game session; chapters are sorted by `order`. */
  chapter: { order: number; title: Line };
  title: Text;
  /** One paragraph each. Secret lines are left out. */
  lines: Line[];
  /** Filled in for a card's passage, if hiding an item would change it. */
  sources?: Sources;
}

/** What keeps a passage true to the items that it names. It holds no secret, so it can be stored beside the passage. */
export interface Sources {
  /** Each with its hiding when the passage was written, unless it was not in the world. */
  items: { uuid: string; hidden?: string }[];
  /** The passage with all of these hidden, for when its card is no longer there to ask. */
  veiled: ChronicleEntry | null;
}
