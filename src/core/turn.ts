import { type Audience, type Card, newCard } from "./card.ts";
import type { ChronicleEntry } from "./chronicle.ts";
import { addChange, type Change, type Effect, type NewActor, type NewItem } from "./effects.ts";
import { isFromNewerFormat } from "./format.ts";
import { same, valueAt } from "./json.ts";
import type { CardMachine } from "./machine.ts";
import { type Notice, NOTICE_TYPE } from "./notice.ts";
import { Refusal, refuse } from "./refusal.ts";
import { type Line, line, visibleLines } from "./text.ts";
import { type ActorRecord, type DocumentRecord, owns, type Viewer, type World } from "./world.ts";

/** Thrown when a rule wants dice that have not been rolled. The writer rolls them and plays the move again. */
export class NeedsDice extends Error {
  constructor(
    readonly count: number,
    readonly faces: number,
  ) {
    super(`${count}d${faces}`);
  }
}

export interface TurnInput {
  request: string;
  /** The chat message's id, or the ledger's name. */
  cardId: string;
  sender: Viewer;
  world: World;
  audience: Audience;
  override: boolean;
  /** The answers to the move's calls of `roll`, in order. */
  dice: readonly (readonly number[])[];
}

const UNBOUNDED = Number.MAX_SAFE_INTEGER;

/** What a rule may ask and do during one move. It only records: `world` does not show a move its own effects. */
export class Turn {
  readonly sender: Viewer;
  readonly world: World;
  readonly cardId: string;
  readonly audience: Audience;
  readonly lines: Line[] = [];
  isAside = false;
  readonly #input: TurnInput;
  readonly #changes = new Map<string, Change>();
  readonly #others: Effect[] = [];
  #rolls = 0;
  #ids = 0;

  constructor(input: TurnInput) {
    this.#input = input;
    this.sender = input.sender;
    this.world = input.world;
    this.cardId = input.cardId;
    this.audience = input.audience;
  }

  get revealed(): boolean {
    return this.#rolls > 0;
  }

  get effects(): Effect[] {
    const changes = [...this.#changes.values()].map((change) => ({
      ...change,
      fields: change.fields.filter((field) => ("by" in field ? field.by !== 0 : !same(field.from, field.to))),
    }));
    return [...changes.filter(({ fields }) => fields.length), ...this.#others];
  }

  /** An actor that the move needs. `name` is what the card remembers, for the refusal if it is gone. */
  actor(uuid: string, name?: string): ActorRecord {
    const actor =
      this.world.actor(uuid) ?? refuse(name ? "refusal.actorGone" : "refusal.noSuchActor", { name: name ?? "" });
    this.#checkFormat(actor);
    return actor;
  }

  /** An actor that the sender moves for. A GM doing so for a player's actor shows in the history. */
  actAs(uuid: string, name?: string): ActorRecord {
    const actor = this.actor(uuid, name);
    if (!owns(this.sender, actor)) refuse("refusal.notYours", { name: actor.name });
    const standIn = line("history.standIn", { user: this.sender.name, name: actor.name });
    if (this.sender.isGM && actor.players.length && !this.lines.some((seen) => same(seen, standIn))) this.log(standIn);
    return actor;
  }

  requireGM(): void {
    if (!this.sender.isGM) refuse("refusal.gmOnly");
  }

  /** A game rule. When it does not hold the move is refused, unless a GM overrides it, which the history shows. */
  insist(holds: boolean, reason: Line): void {
    if (holds) return;
    if (!this.#input.override) throw new Refusal(reason, true);
    this.log(line("history.override", { user: this.sender.name, reason }));
  }

  roll(count: number, faces: number): number[] {
    if (count === 0) return [];
    const dice = this.#input.dice[this.#rolls];
    if (!dice) throw new NeedsDice(count, faces);
    this.#rolls += 1;
    return [...dice];
  }

  log(...lines: Line[]): void {
    this.lines.push(...lines);
  }

  /** Keeps this move off the undo stack. It must leave alone whatever state an undoable move changes. */
  aside(): void {
    this.isAside = true;
  }

  /** An id that is the same each time this request is played, and so makes a repeated creation harmless. */
  newId(): string {
    this.#ids += 1;
    return this.#input.request.slice(3) + this.#ids.toString(36).padStart(3, "0");
  }

  /** Sets a field of `system`. Undo is refused if the field has changed again since. */
  set(document: DocumentRecord, path: string, to: unknown): void {
    this.#checkFormat(document);
    addChange(this.#changes, document.uuid, { path, from: valueAt(document.system, path), to });
  }

  /** Adds to a number in `system`; pass the amount that really fits. Undo is refused if it would leave the bounds. */
  add(document: DocumentRecord, path: string, by: number, min = 0, max = UNBOUNDED): void {
    this.#checkFormat(document);
    addChange(this.#changes, document.uuid, { path, by, min, max });
  }

  /** Returns the new item's UUID. */
  createItem(actor: DocumentRecord, item: NewItem): string {
    this.#checkFormat(actor);
    const id = this.newId();
    this.#others.push({ kind: "createItem", id, actor: actor.uuid, item });
    return `${actor.uuid}.Item.${id}`;
  }

  /** Makes an actor that the sender owns and returns its UUID. Undo never deletes an actor. */
  createActor(actor: NewActor): string {
    const id = this.newId();
    this.#others.push({ kind: "createActor", id, owner: this.sender.id, actor });
    return `Actor.${id}`;
  }

  /** Opens another card, seen by the same people, and returns its id. */
  openCard<State, Move, Opening>(machine: CardMachine<State, Move, Opening>, state: State): string {
    const card = newCard(state, this.audience);
    const users = [this.sender.id];
    return this.#post(machine.type, { ...card, open: machine.isOpen(state), actors: machine.actors(state), users });
  }

  /** Posts a notice. One from a private card goes to the GMs and the sender alone. */
  announce(notice: Notice, audience: "public" | "gm" = "public"): void {
    const card = newCard(notice, audience === "gm" ? audience : this.audience);
    this.#post(NOTICE_TYPE, { ...card, users: [this.sender.id] });
  }

  /** Adds a passage to the chronicle from a ledger's move. A card gives its own through its machine. */
  chronicle(entry: ChronicleEntry): void {
    const lines = visibleLines(entry.lines, false);
    this.#others.push({ kind: "chronicle", id: this.newId(), entry: { ...entry, lines } });
  }

  #post(type: string, card: Card): string {
    const id = this.newId();
    this.#others.push({ kind: "createCard", id, type, card });
    return id;
  }

  #checkFormat({ name, system }: DocumentRecord): void {
    if (isFromNewerFormat(system)) refuse("refusal.newerFormat", { name });
  }
}
