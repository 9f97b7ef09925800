import type { Line } from "./text.ts";

export const NOTICE_TYPE = "notice";

/** A card with no moves, which tells the table what the system did by itself. */
export interface Notice {
  game: string;
  title: Line;
  lines: Line[];
}
