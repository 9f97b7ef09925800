import { type Card, isCard } from "../../core/card.ts";
import { isFromNewerFormat, migrate } from "../../core/format.ts";
import { isRecord, valueAt } from "../../core/json.ts";
import { line, type Text } from "../../core/text.ts";
import { type CardKind, gameOf, type OpenCard } from "../game.ts";

type Message = ChatMessage.Implementation;

export const cardKinds = new Map<string, CardKind>();
const parsed = new WeakMap<Message, { body: unknown; card: Card | undefined }>();
let openIds: Set<string> | undefined;

export function kindOf({ type }: Message): CardKind | undefined {
  return cardKinds.get(type);
}

/** Only its author could have forged a card, so one whose author is no longer a user is taken as it is. */
export function isTrusted({ author }: Message): boolean {
  return author?.isGM ?? true;
}

function parse(body: unknown, type: string): Card | undefined {
  try {
    const card: unknown = JSON.parse(String(body));
    if (!isRecord(card)) return undefined;
    migrate(card, { shape: "card", type });
    return isCard(card) ? card : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing for other people's messages, and for a body that is not a card. */
export function cardOf(message: Message | undefined): Card | undefined {
  if (!message || !kindOf(message)) return undefined;
  const body = valueAt(message.system, "body");
  const known = parsed.get(message);
  if (known && known.body === body) return known.card;
  const card = parse(body, message.type);
  parsed.set(message, { body, card });
  return card;
}

function isOpen(message: Message): boolean {
  return valueAt(message.system, "open") === true && isTrusted(message) && !isFromNewerFormat(message.system);
}

/** Keeps the list of open cards true after one message was made or changed. */
export function reindex(message: Message): void {
  if (isOpen(message)) openIds?.add(message.id ?? "");
  else openIds?.delete(message.id ?? "");
}

function titleOf(message: Message, { state }: Card): Text {
  try {
    return kindOf(message)?.title(state) ?? "";
  } catch {
    return line("card.unreadable");
  }
}

/** A game's open cards that this user may see. The log is scanned once; from then on its length does not matter. */
export function openCards(gameId: string): OpenCard[] {
  openIds ??= new Set(game.messages.filter(isOpen).map(({ id }) => id));
  return [...openIds].flatMap((id) => {
    const message = game.messages.get(id);
    const card = cardOf(message);
    if (!card || !message?.isContentVisible || gameOf(message.type)?.id !== gameId) return [];
    return [{ id, type: message.type, title: titleOf(message, card) }];
  });
}
