import type { Card, Effect } from "../card.ts";
import type { Place, Reply } from "../protocol.ts";
import type { World } from "../world.ts";

export interface StoredCard {
  type: string;
  card: Card;
  /** Its author is a GM. An author can rewrite their own message, so any other card proves nothing. */
  trusted: boolean;
}

export type Creation = Extract<Effect, { kind: "createItem" | "createActor" | "createCard" }>;

/** Where cards and documents are kept. Every write resolves once it is stored, and rejects if it was not. */
export interface Store {
  readonly world: World;
  /** A ledger that was never written gives nothing. */
  read(place: Place): StoredCard | undefined;
  /** The trusted card or ledger with the highest sequence number. */
  latest(): Card | undefined;
  /** The highest `madeIn` among documents that people have deleted: what is missing up to it was not lost. */
  deletedUpTo(): number;
  write(place: Place, card: Card): Promise<void>;
  /** Merges `system` into an actor's or item's. */
  update(uuid: string, system: Record<string, unknown>): Promise<void>;
  create(creation: Creation, madeIn: number): Promise<void>;
  removeItem(uuid: string): Promise<void>;
  removeCard(id: string): Promise<void>;
  /** Brings one passage in line with the effect. `mayCreate` is false for a passage that someone has deleted. */
  chronicle(effect: Extract<Effect, { kind: "chronicle" }>, madeIn: number, mayCreate: boolean): Promise<void>;
}

/** All that the writer needs of its surroundings: Foundry in a game, a model of it in the simulation. */
export interface Host extends Store {
  readonly tab: string;
  /** Whether this tab's user is the active GM. */
  isActiveGM(): boolean;
  /** The tab that this tab's user last elected. */
  electedTab(): string | undefined;
  claim(): Promise<void>;
  /** Rolls through the Roll class of the game that owns the card type or ledger. */
  roll(owner: string, count: number, faces: number): Promise<{ dice: number[]; shown?: string }>;
  reply(reply: Reply): void;
  sleep(ms: number): Promise<void>;
  now(): number;
  report(this: void, error: unknown): void;
}
