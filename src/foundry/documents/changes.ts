import { forgetCard } from "../cards/renderer.ts";
import { RECAPS } from "../chronicle/recaps.ts";
import { noteChange } from "../watch.ts";
import { watchWhatPeopleDo } from "./by-hand.ts";

type Changed = Actor.Implementation | Item.Implementation;

const listeners: ((uuid: string) => void)[] = [];

/** Calls back with an actor's UUID whenever it, or one of its items, is made, changed or deleted. */
export function onActorChange(listener: (uuid: string) => void): void {
  listeners.push(listener);
}

function onChange(document: Changed): void {
  const { uuid, type } = document instanceof Item ? (document.parent ?? document) : document;
  noteChange(uuid, type);
  for (const listener of listeners) listener(uuid);
}

export function watchDocuments(): void {
  for (const name of ["Actor", "Item"] as const) {
    Hooks.on(`create${name}`, onChange);
    Hooks.on(`update${name}`, onChange);
    Hooks.on(`delete${name}`, onChange);
  }
  Hooks.on("updateToken", (token, changed) => ("name" in changed || "texture" in changed) && noteChange(token.uuid));
  Hooks.on("deleteToken", (token) => noteChange(token.uuid));
  for (const name of ["JournalEntry", "JournalEntryPage"] as const) {
    for (const action of ["create", "update", "delete"] as const) {
      Hooks.on(`${action}${name}`, () => noteChange(RECAPS));
    }
  }
  Hooks.on("deleteChatMessage", forgetCard);
  watchWhatPeopleDo();
}
