import type { Card } from "../../core/card.ts";
import { bookkeeping } from "../../core/format.ts";
import type { Creation, Store } from "../../core/writer/host.ts";
import { cardKinds, cardOf, isTrusted } from "../cards/stored.ts";
import { writePassage } from "../chronicle/writing.ts";
import { itemData, nextSort } from "../documents/common.ts";
import { gameOf, games } from "../games.ts";
import { asHTML, translate } from "../i18n.ts";
import { subtype, SYSTEM_ID } from "../system.ts";
import { findActor, findItem, ledgerCard, settingKey, world } from "../world.ts";

/** A user's flag is theirs to write, and a wild number in it must not carry sequence numbers out of range. */
const HIGHEST_BELIEVED = 2 ** 40;

/** Foundry answers a write that a hook or a check turned down with nothing, not with an error. */
async function stored(write: Promise<unknown> | undefined, what: string): Promise<void> {
  if (!(await write)) throw new Error(`Foundry did not store ${what}.`);
}

/** Worked out at each write, so that whoever joins a private card sees it. */
function readersOf({ audience, actors, users }: Card): string[] {
  if (audience === "public") return [];
  const players = audience === "gm" ? [] : [...users, ...actors.flatMap((uuid) => world.actor(uuid)?.players ?? [])];
  return game.users.filter(({ id, isGM }) => isGM || players.includes(id)).map(({ id }) => id);
}

function cardFields(card: Card): object {
  const { format, sequence, open } = card;
  return { format, sequence, open, body: JSON.stringify(card) };
}

function create(creation: Creation, madeIn: number): Promise<unknown> | undefined {
  const { id: _id } = creation;
  const options = { keepId: true };
  if (creation.kind === "createItem") {
    const actor = findActor(creation.actor);
    if (!actor) return undefined;
    const data = { ...itemData(creation.item, madeIn), _id, sort: nextSort(actor) };
    return actor.createEmbeddedDocuments("Item", [data], options).then((made) => made?.[0]);
  }
  if (creation.kind === "createActor") {
    const { type, name, system, items } = creation.actor;
    const ownership = { [creation.owner]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    const data = { _id, type: subtype(type), name: translate(name), system: { ...system, madeIn }, ownership };
    return Actor.create({ ...data, items: items.map((item) => itemData(item)) }, options);
  }
  const { type, card } = creation;
  // The author is the writer, whoever asked, so the header names the one who did.
  const alias = card.steps[0]?.user.name ?? translate({ key: "games.both" });
  const content = `<p>${asHTML(gameOf(type) ? { key: `TYPES.ChatMessage.${type}` } : { key: "games.both" })}</p>`;
  const data = { _id, type: subtype(type), content, speaker: { alias }, whisper: readersOf(card) };
  return ChatMessage.create(
    { ...data, flags: { core: { canPopout: true } }, system: { ...cardFields(card), madeIn } },
    options,
  );
}

export const store: Store = {
  world,
  read(place) {
    if ("ledger" in place) {
      const card = games.some(({ ledger }) => ledger.name === place.ledger) && ledgerCard(place.ledger);
      return card ? { type: place.ledger, card, trusted: true } : undefined;
    }
    const message = game.messages.get(place.card);
    const card = cardOf(message);
    return message && card && { type: message.type, card, trusted: isTrusted(message) };
  },
  latest() {
    const sequenceOf = ({ system }: ChatMessage.Implementation): number => bookkeeping(system, "sequence");
    const messages = game.messages.filter((message) => cardKinds.has(message.type) && isTrusted(message));
    const newest = cardOf(messages.sort((a, b) => sequenceOf(b) - sequenceOf(a))[0]);
    const cards = [newest, ...games.map(({ ledger }) => ledgerCard(ledger.name))];
    return cards.filter((card) => card !== undefined).sort((a, b) => b.sequence - a.sequence)[0];
  },
  deletedUpTo() {
    const marks = game.users.map((user) => user.getFlag(SYSTEM_ID, "deletedUpTo") ?? 0);
    return Math.max(0, ...marks.filter((mark) => Number.isInteger(mark) && mark < HIGHEST_BELIEVED));
  },
  async write(place, card) {
    if ("ledger" in place) await game.settings.set(SYSTEM_ID, settingKey(place.ledger), card as never);
    else {
      const readers = card.audience !== "public" && { whisper: readersOf(card) };
      await stored(game.messages.get(place.card)?.update({ system: cardFields(card), ...readers }), "a card");
    }
  },
  update: (uuid, system) => stored((findItem(uuid) ?? findActor(uuid))?.update({ system }), uuid),
  create: (creation, madeIn) => stored(create(creation, madeIn), `the new document ${creation.id}`),
  removeItem: (uuid) => stored(findItem(uuid)?.delete(), `the removal of ${uuid}`),
  removeCard: (id) => stored(game.messages.get(id)?.delete(), "the removal of a card"),
  chronicle: writePassage,
};
