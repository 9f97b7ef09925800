import { type Card, linesInForce } from "../../core/card.ts";
import type { ChronicleEntry } from "../../core/chronicle.ts";
import type { Text } from "../../core/text.ts";
import { GAME } from "./actors.ts";
import { chapterOf, type Time } from "./village/state.ts";

/** A closed card's story, less what is only about the people at the table: overrides, stand-ins and undos. */
export function passageOf(card: Card<{ time: Time }>, title: Text): ChronicleEntry {
  const lines = linesInForce(card, false).filter(({ key }) => key.startsWith(`${GAME}.log.`));
  return { game: GAME, chapter: chapterOf(card.state.time), title, lines };
}
