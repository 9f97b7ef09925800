/** A read-only look at a stored document. Each game knows the shape of `system` from `type`. */
export interface DocumentRecord<System = unknown> {
  readonly uuid: string;
  readonly id: string;
  readonly type: string;
  readonly name: string;
  readonly img: string;
  readonly system: Readonly<System>;
}

export type ItemRecord<System = unknown> = DocumentRecord<System>;

export interface ActorRecord<System = unknown> extends DocumentRecord<System> {
  /** In the order of the sheet. */
  readonly items: readonly ItemRecord[];
  /** Ids of the users, GMs aside, who own this actor. */
  readonly players: readonly string[];
}

export interface Viewer {
  readonly id: string;
  readonly name: string;
  readonly isGM: boolean;
}

/** A game's standing state, such as the block or the time track. It changes by moves, as a card does. */
export interface Ledger<State> {
  readonly name: string;
  initial(): State;
}

/** All that rules and views may read. Look-ups by UUID are cheap; the two lists walk the whole world. */
export interface World {
  actor(uuid: string): ActorRecord | undefined;
  item(uuid: string): ItemRecord | undefined;
  /** The sidebar's actors of these types. */
  actors(types: readonly string[]): ActorRecord[];
  /** The actors of unlinked tokens of these types, on every scene. */
  tokenActors(types: readonly string[]): ActorRecord[];
  users(): Viewer[];
  ledger<State>(ledger: Ledger<State>): Readonly<State>;
  setting(key: string): unknown;
}

export function owns(viewer: Viewer, actor: ActorRecord | undefined): boolean {
  return viewer.isGM || (actor?.players.includes(viewer.id) ?? false);
}

/** The UUID of the actor that holds an item; an actor's own UUID comes back as it is. */
export function holderOf(uuid: string): string {
  return uuid.replace(/\.Item\.\w+$/, "");
}

export function recordAt(world: World, uuid: string): DocumentRecord | undefined {
  return world.item(uuid) ?? world.actor(uuid);
}
