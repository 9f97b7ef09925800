import type { Card } from "../core/card.ts";
import type { NewItem } from "../core/effects.ts";
import type { Machine } from "../core/machine.ts";
import type { Text } from "../core/text.ts";
import type { ActorRecord, Ledger, Viewer, World } from "../core/world.ts";
import type { StoryModel } from "./documents/models.ts";
import type { SelfCheck } from "./self-check/check.ts";
import { SYSTEM_ID } from "./system.ts";
import type { Actions } from "./ui/controls.ts";
import type { StoryActorSheet, StoryItemSheet } from "./ui/sheets.ts";

/** Who is looking, and at what. Whatever a view reads through this `world` redraws it on changing. */
export interface Scope {
  viewer: Viewer;
  world: World;
}

export interface TokenMark {
  /** 16 letters or digits, the same for as long as the mark lasts. An item's id serves. */
  id: string;
  name: Text;
  img: string;
  /** Drawn large over the token, and counted by Foundry as defeated. */
  defeated?: boolean;
}

export interface ActorKind {
  model: typeof StoryModel;
  sheet: typeof StoryActorSheet;
  /** Whether its tokens share the sidebar actor's data. */
  linked: boolean;
  /** What an actor of this type is given when it is made with no items. */
  starterItems?(): NewItem[];
  /** Everyone sees these on its tokens, so leave out what is hidden. */
  marks?(actor: ActorRecord): TokenMark[];
}

export interface ItemKind {
  model: typeof StoryModel;
  sheet: typeof StoryItemSheet;
}

export interface CardScope extends Scope {
  /** The chat message's id. */
  id: string;
  /** The card changed a moment ago, so a reveal may play. */
  isFresh: boolean;
}

export interface CardKind<State = unknown> {
  type: string;
  /** The card's body. The frame, the history and Undo are added around it. */
  template: string;
  title(state: State): Text;
  view(card: Card<State>, scope: CardScope): object;
  actions?(card: Card<State>, id: string): Actions;
}

export interface OpenCard {
  id: string;
  type: string;
  title: Text;
}

/** A game's part of the tracker window. Moves inside it go to the game's ledger. */
export interface TrackerSection {
  /** A partial: a template in a `parts` folder. */
  template: string;
  /** `cards` are this game's open cards that the viewer may see. */
  view(scope: Scope, cards: OpenCard[]): object;
  actions?: Actions;
}

/** All that a game hands to the Foundry layer. */
export interface Game {
  id: string;
  actors: Record<string, ActorKind>;
  items: Record<string, ItemKind>;
  cards: CardKind[];
  ledger: Ledger<unknown>;
  tracker: TrackerSection;
  /** Made with a formula such as `3d6`. */
  rollClass: typeof Roll;
  /** Whether 3D dice should show its rolls. */
  showsDice: boolean;
  /** Loads the rules that change things. Only GMs need them, so use `import()`. */
  machines(): Promise<Machine[]>;
  /** Loads its part of the self-check, with `import()`. */
  selfCheck(): Promise<SelfCheck>;
  /** Chat commands by name, without the slash. Each gets the rest of the line as plain text. */
  commands: Record<string, (text: string) => unknown>;
  /** Runs in Foundry's `init`, for the game's own settings and hooks. */
  init?(): void;
}

export const games: Game[] = [];

/** The games that this world offers. Every game is registered all the same. */
export function offeredGames(): Game[] {
  const chosen = games.filter(({ id }) => id === game.settings.get(SYSTEM_ID, "games"));
  return chosen.length ? chosen : games;
}

/** The game that a type of actor, item or card, or a ledger, belongs to. */
export function gameOf(type: string): Game | undefined {
  return games.find(
    ({ actors, items, cards, ledger }) =>
      type in actors || type in items || ledger.name === type || cards.some((kind) => kind.type === type),
  );
}
