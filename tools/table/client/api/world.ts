import type { Data } from "../../common/data.ts";
import type { Kind } from "../../common/protocol.ts";
import { hello } from "../wire.ts";
import type { ApplicationV2 } from "./application.ts";
import { Collection } from "./collection.ts";
import type { BaseDocument } from "./document.ts";
import type { Actor, Folder, Item, JournalEntry, Macro, Scene, Token, User } from "./documents.ts";
import type { ChatMessage } from "./message.ts";
import { notImitated } from "./strict.ts";

class Users extends Collection<User> {
  /** The same user on every tab: the connected GM with the highest role, then the lowest id. */
  get activeGM(): User | null {
    const candidates = this.filter((user) => user.active && user.isGM);
    return candidates.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

class Scenes extends Collection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
}

/** This tab's documents, in the order in which they load. */
export const world = {
  User: new Users(),
  Folder: new Collection<Folder>(),
  Actor: new Collection<Actor>(),
  Item: new Collection<Item>(),
  Scene: new Scenes(),
  JournalEntry: new Collection<JournalEntry>(),
  Macro: new Collection<Macro>(),
  ChatMessage: new Collection<ChatMessage>(),
};
export const online = new Set(hello.online);

export function collectionOf(kind: string): Collection<BaseDocument> | undefined {
  return (world as Record<string, Collection<BaseDocument>>)[kind];
}

export function me(): User {
  const user = world.User.get(hello.userId);
  if (!user) throw new Error("There is no user before the setup hook.");
  return user;
}

/** Walks down from a document by the pairs of kind and id in the rest of a UUID. */
export function descend(from: BaseDocument | undefined, [kind, id = "", ...rest]: string[]): BaseDocument | undefined {
  if (!from || !kind) return from;
  const next = from.documentName === "Token" ? (from as Token).actor : from._children(kind)?.get(id);
  return descend(next?.id === id ? next : undefined, rest);
}

export function documentAt(uuid: string): BaseDocument | undefined {
  const [kind = "", id = "", ...rest] = uuid.split(".");
  return descend(collectionOf(kind)?.get(id), rest);
}

/** The part of CONFIG that names each kind's class. */
export const documentConfig: Partial<Record<Kind, { documentClass: typeof BaseDocument }>> = {};

export function trackableAttributes(): Record<string, { bar: string[]; value: string[] }> {
  return Reflect.get(documentConfig.Actor ?? {}, "trackableAttributes") as ReturnType<typeof trackableAttributes>;
}

export function classOf(kind: Kind): typeof BaseDocument {
  const config = documentConfig[kind];
  if (!config) throw notImitated(`the document "${kind}"`);
  return config.documentClass;
}

export type SheetClass = new (options: Data) => ApplicationV2;
/** By kind and type, as in "Actor.villager". */
export const sheetClasses = new Map<string, SheetClass>();

export function sheetClassOf({ documentName, _source }: BaseDocument): SheetClass {
  const found = sheetClasses.get(`${documentName}.${String(_source.type)}`) ?? sheetClasses.get(documentName);
  if (!found) throw new Error(`No sheet is registered for the ${documentName} type "${String(_source.type)}".`);
  return found;
}
