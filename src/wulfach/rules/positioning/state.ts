import { line, type Text } from "../../../core/text.ts";
import { owns, type Viewer, type World } from "../../../core/world.ts";
import type { Die } from "../dice.ts";
import type { Time } from "../village/state.ts";

export const OPPOSING_FACES = 20;

/** A positioning act. Its resolution is the table's to judge, so the card only rolls, spends and records. */
export interface Act {
  goal: Text;
  time: Time;
  uuid: string;
  name: string;
  /** UUIDs of the inquisitor and the werewolf, whose players oppose the act. */
  figures: string[];
  ransomed: boolean;
  rolled: boolean;
  own: Die[];
  opposing: Die[];
  /** W35 has been used. */
  softened: boolean;
  outcome: { words: string; winnings: number; reserve: number } | null;
}

/** The acting character's player and those who oppose the act may roll it and record it. */
export function judges(viewer: Viewer, { uuid, figures }: Act, world: World): boolean {
  return [uuid, ...figures].some((actor) => owns(viewer, world.actor(actor)));
}

export function actTitle({ goal, name }: Act): Text {
  return goal || line("wulfach.act.title", { name });
}
