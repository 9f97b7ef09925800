import { type Line, type Text, translator } from "../core/text.ts";
import { bookmarkFocus } from "./ui/focus.ts";

let translation: ((text: Text) => string) | undefined;

function wording(key: string): string | undefined {
  const path = key.startsWith("TYPES.") ? key : `WEZ.${key}`;
  return game.i18n.has(path) ? game.i18n.localize(path) : undefined;
}

/** Plain text in this user's language. Translations are there from Foundry's `i18nInit` on. */
export function translate(text: Text): string {
  translation ??= translator(game.i18n.lang, wording);
  return translation(text);
}

/** Foundry reads notifications and dialogs as HTML. */
export function asHTML(text: Text): string {
  return translate(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function warn(text: Text): void {
  ui.notifications.warn(asHTML(text));
}

export function inform(text: Text): void {
  ui.notifications.info(asHTML(text));
}

export async function confirm(...paragraphs: (Line | string)[]): Promise<boolean> {
  const returnFocus = bookmarkFocus();
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: "WEZ.common.sure" },
    content: paragraphs.map((text) => `<p>${asHTML(text)}</p>`).join(""),
    position: { width: 400 },
    rejectClose: false,
  });
  returnFocus();
  return answer === true;
}
