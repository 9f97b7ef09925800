import { withoutLinks } from "../../core/notes.ts";
import { line } from "../../core/text.ts";
import { isChatPrivate } from "../chat-mode.ts";
import { warn } from "../dialogs.ts";
import { gameOf } from "../games.ts";
import { inert, translate } from "../i18n.ts";
import { renderTemplate } from "../templates.ts";
import { summaryOf } from "./common.ts";

export interface ItemCardView {
  game: string;
  name: string;
  img: string;
  facts: string;
  notes: string;
}

/** An ordinary message of this user's, so it needs no GM. What is hidden from players goes to the GMs alone. */
export async function showItem(item: Item.Implementation): Promise<ChatMessage.Implementation | undefined> {
  const summary = summaryOf(item);
  if (!summary) return void warn(line("refusal.notShown"));

  const view: ItemCardView = {
    game: gameOf(item.type)?.id ?? "",
    name: inert(item.name),
    img: item.img ?? "",
    facts: inert(summary.facts.map(translate).join(" · ")),
    notes: inert(withoutLinks(summary.notes)),
  };
  const isPrivate = summary.isSecret || isChatPrivate();
  const readers = game.users.filter(({ isGM, isSelf }) => isPrivate && (isGM || isSelf));
  return ChatMessage.create({
    content: renderTemplate("common/item-card", view),
    speaker: { alias: item.parent?.name ?? game.user.name },
    whisper: readers.map(({ id }) => id),
  });
}
