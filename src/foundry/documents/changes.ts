import { bookkeeping } from "../../core/format.ts";
import { forgetCard } from "../cards/renderer.ts";
import { SYSTEM_ID } from "../system.ts";
import { noteChange } from "../watch.ts";

type Changed = Actor.Implementation | Item.Implementation;

type Listener = (uuid: string, userId: string) => void;

const listeners: Listener[] = [];
let deletedUpTo = 0;
let marking: ReturnType<typeof setTimeout> | undefined;

/** Calls back with an actor's UUID whenever it, or one of its items, is made, changed or deleted. */
export function onActorChange(listener: Listener): void {
  listeners.push(listener);
}

/**
 * Tells later writers that something a step made is missing on purpose, so that finishing that step's effects does
 * not bring it back. It goes on the user's own flags, the one place that a player can write with no GM online.
 */
function noteDeleted(stored: unknown, userId: unknown): void {
  const madeIn = bookkeeping(stored, "madeIn");
  deletedUpTo = Math.max(deletedUpTo, game.user.getFlag(SYSTEM_ID, "deletedUpTo") ?? 0);
  if (userId !== game.user.id || madeIn <= deletedUpTo) return;
  deletedUpTo = madeIn;
  // A cleared chat log deletes thousands at once, and needs one write.
  clearTimeout(marking);
  marking = setTimeout(() => void game.user.setFlag(SYSTEM_ID, "deletedUpTo", deletedUpTo));
}

/** Each hook's last argument is the id of the user who made the change. */
function onChange(document: Changed, ...rest: unknown[]): void {
  const { uuid, type } = document instanceof Item ? (document.parent ?? document) : document;
  noteChange(uuid, type);
  for (const listener of listeners) listener(uuid, String(rest.at(-1)));
}

export function watchDocuments(): void {
  for (const name of ["Actor", "Item"] as const) {
    Hooks.on(`create${name}`, onChange);
    Hooks.on(`update${name}`, onChange);
    Hooks.on(`delete${name}`, (document: Changed, _options: unknown, userId: string) => {
      noteDeleted(document.system, userId);
      onChange(document, userId);
    });
  }
  Hooks.on("updateToken", (token, changed) => ("name" in changed || "texture" in changed) && noteChange(token.uuid));
  Hooks.on("deleteToken", (token) => noteChange(token.uuid));
  Hooks.on("deleteJournalEntryPage", (page, _options, userId) => noteDeleted(page.flags[SYSTEM_ID], userId));
  Hooks.on("deleteJournalEntry", (entry, _options, userId) => {
    for (const page of entry.pages) noteDeleted(page.flags[SYSTEM_ID], userId);
  });
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    noteDeleted(message.system, userId);
    forgetCard(message);
  });
}
