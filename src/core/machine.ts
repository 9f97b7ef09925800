import type { GenericSchema } from "valibot";
import type { Card } from "./card.ts";
import type { ChronicleEntry } from "./chronicle.ts";
import type { Turn } from "./turn.ts";
import type { Ledger } from "./world.ts";

interface Rules<State, Move> {
  /** Build it from strict objects: a payload with a field too many is refused. */
  moveSchema: GenericSchema<unknown, Move>;
  /** Changes `draft` and records the rest on `turn`, or throws a Refusal. It may run more than once for a move. */
  play(draft: State, move: Move, turn: Turn): void;
  /** Whether the move stands even if the card changed after its sender last saw it. */
  isIndependent(move: Move): boolean;
}

/** The rules of one type of chat card. */
export interface CardMachine<State = unknown, Move = unknown, Opening = unknown> extends Rules<State, Move> {
  type: string;
  openingSchema: GenericSchema<unknown, Opening>;
  open(opening: Opening, turn: Turn): State;
  isOpen(state: State): boolean;
  /** UUIDs of the actors taking part. Their owners see a private card, and their changes redraw an open one. */
  actors(state: State): string[];
  /** Ids of users who take part with no actor. */
  users?(state: State): string[];
  /** The closed card's passage in the chronicle. Asked of public cards only. */
  chronicle?(card: Card<State>): ChronicleEntry | null;
}

/** The rules of a game's standing state. */
export interface LedgerMachine<State = unknown, Move = unknown> extends Rules<State, Move> {
  ledger: Ledger<State>;
}

export type Machine = CardMachine | LedgerMachine;
