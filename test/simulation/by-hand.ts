import { markRestored } from "../../src/core/writer/restoring.ts";

/** What people do to the stored world without the writer, each followed by the mark that the Foundry layer stores. */
export class ByHand {
  /** `tabOf` gives the tab that does it. */
  constructor(
    readonly server,
    readonly tabOf,
  ) {}

  /** The mark leaves once the tab has heard of its own deed. */
  #mark(write) {
    const tab = this.tabOf();
    tab.deliver(() => void tab.write(write));
  }

  remove(addresses, trace = 0) {
    for (const address of addresses) this.server.commit(["remove", address, trace]);
    this.#mark(["markDeleted", trace]);
  }

  deleteNewestItem() {
    const items = [...this.server.store.actors.values()].flatMap((actor) => actor.items);
    const [item] = items.sort((a, b) => b.system.madeIn - a.system.madeIn);
    if (item) this.remove([item.uuid], item.system.madeIn);
  }

  clearChat() {
    const closed = [...this.server.store.cards].filter(([, { card }]) => !card.open);
    const traces = closed.flatMap(([, { card, madeIn }]) => [madeIn, card.sequence - 1]);
    this.remove(
      closed.map(([id]) => `Card.${id}`),
      Math.max(0, ...traces),
    );
  }

  /** Foundry's Make Private, or Reveal To Everyone. */
  toggleReaders(id) {
    const { store } = this.server;
    const gms = store.users.flatMap((user) => (user.isGM ? user.id : []));
    this.server.commit(["edit", `Card.${id}`, { readers: store.cards.get(id).readers.length ? [] : gms }]);
  }

  /** Writes an actor's saved data over it, items and all. */
  restore({ uuid, system, items }) {
    const { server } = this;
    for (const item of server.store.actors.get(uuid).items) server.commit(["remove", item.uuid]);
    for (const item of items) server.commit(["make", item.uuid, item]);
    server.commit(["update", uuid, system]);
    const mark = markRestored(uuid, server.store.latest(), server.store.restoreMark);
    if (mark) this.#mark(["markRestored", mark]);
  }
}
