import { Courier } from "../../src/core/courier.ts";
import { copy } from "../../src/core/json.ts";
import { holderOf } from "../../src/core/world.ts";
import { Writer } from "../../src/core/writer/writer.ts";
import { calendar, DEFAULTS, errand } from "../support/errand.ts";
import { MemoryStore } from "../support/memory-store.ts";
import { randomId } from "../support/random.ts";

const STORED = ["actors", "cards", "ledgers", "passages", "deleted", "tabs", "online", "users"];

/** The world as the server, or one client, holds it. Each method is a write that Foundry would broadcast. */
export class Replica extends MemoryStore {
  tabs = {};
  online = [];

  constructor(source) {
    super(DEFAULTS);
    if (source) for (const key of STORED) this[key] = structuredClone(source[key]);
  }

  get contents() {
    return STORED.map((key) => this[key]);
  }

  elect(user, tab) {
    this.tabs[user] = tab;
  }

  setOnline(users) {
    this.online = users;
  }

  markDeleted(sequence) {
    this.deleted = Math.max(this.deleted, sequence);
  }

  removeActor(uuid) {
    this.actors.delete(uuid);
  }

  clearChat() {
    this.cards.clear();
  }

  /** As the server would: no write to what is gone, and no second document with one id. */
  accepts(method, [target]) {
    if (method === "write") return "ledger" in target || this.cards.has(target.card);
    if (method === "update" || method === "removeItem") return this.actors.has(holderOf(target));
    if (method !== "create") return true;
    if (target.kind === "createCard") return !this.cards.has(target.id);
    if (target.kind === "createActor") return !this.actors.has(`Actor.${target.id}`);
    return this.actors.has(target.actor) && !this.world.item(`${target.actor}.Item.${target.id}`);
  }
}

/** One direction of a connection: slow, but in order, as a WebSocket is. */
class Link {
  #free = 0;

  constructor(readonly server) {}

  send(deliver) {
    const { clock, random, latency } = this.server;
    this.#free = Math.max(this.#free, clock.now + 1 + random() * latency);
    clock.at(this.#free, deliver);
  }
}

export class Server {
  store = new Replica();
  tabs = new Set();
  /** Called with each write as it is stored. */
  onWrite = () => {};
  /** Gives the extra delays with which a socket payload arrives: none to lose it, two to repeat it. */
  fateOf = () => [0];

  constructor(
    readonly clock,
    readonly random,
    readonly latency,
  ) {}

  commit(method, args, from, done) {
    const accepted = this.store.accepts(method, args);
    if (accepted) {
      this.store[method](...args);
      for (const tab of this.tabs) tab.down.send(() => tab.alive && tab.apply(method, args));
      this.onWrite(method, args, from);
    }
    from?.down.send(() => from.alive && done(accepted));
  }

  relay(payload, from) {
    for (const tab of this.tabs) {
      for (const delay of tab === from ? [] : this.fateOf(payload)) {
        this.clock.after(delay, () => tab.down.send(() => tab.alive && tab.hear(payload, from.user)));
      }
    }
  }

  announcePresence() {
    this.commit("setOnline", [[...new Set([...this.tabs].map(({ user }) => user.id))]]);
  }
}

/** A browser tab, with the real courier and, for a GM, the real writer. */
export class Tab {
  alive = true;
  errors = [];

  constructor(
    readonly server,
    readonly user,
    readonly tamper = (host) => host,
  ) {
    this.id = randomId(server.random);
    this.up = new Link(server);
    this.down = new Link(server);
    this.store = new Replica(server.store);
    this.courier = new Courier({
      writerTab: () => this.activeGM && (this.store.tabs[this.activeGM] ?? ""),
      send: this.broadcast,
      newId: () => (this.lastRequest = randomId(server.random)),
      sleep: this.sleep,
    });
    server.tabs.add(this);
    server.announcePresence();
    if (!user.isGM) return;
    const host = tamper(this.#host());
    this.writer = new Writer(host, [errand, calendar]);
    void host.claim();
  }

  get activeGM() {
    return this.store.users.find(({ id, isGM }) => isGM && this.store.online.includes(id))?.id;
  }

  sleep = (ms) => new Promise((resolve) => this.server.clock.after(ms, () => this.alive && resolve()));

  broadcast = (payload) => {
    this.up.send(() => this.server.relay(copy(payload), this));
    this.hear(copy(payload), this.user);
  };

  hear(payload, sender) {
    this.courier.receive(payload, sender.isGM);
    void this.writer?.receive(payload, sender);
  }

  apply(method, args) {
    this.store[method](...args);
    if (args[0]?.kind === "createCard") for (const each of [this.courier, this.writer]) each?.cardAppeared(args[0].id);
    if (method === "elect" || method === "setOnline") void this.writer?.review();
  }

  /** Once sent, a write lands even if its tab closes. */
  write(method, ...args) {
    return new Promise((resolve, reject) => {
      const done = (accepted) => (accepted ? resolve() : reject(new Error(`The server refused ${method}.`)));
      if (this.alive) this.up.send(() => this.server.commit(method, copy(args), this, done));
    });
  }

  close() {
    this.alive = false;
    this.up.send(() => {
      this.server.tabs.delete(this);
      this.server.announcePresence();
    });
  }

  #host() {
    const { store, server, user } = this;
    const writes = ["write", "update", "create", "removeItem", "removeCard", "chronicle"];
    return {
      ...Object.fromEntries(writes.map((method) => [method, (...args) => this.write(method, ...args)])),
      world: store.world,
      read: (place) => store.read(place),
      latest: () => store.latest(),
      deletedUpTo: () => store.deletedUpTo(),
      tab: this.id,
      isActiveGM: () => this.activeGM === user.id,
      electedTab: () => store.tabs[user.id],
      claim: () => this.write("elect", user.id, this.id),
      roll: async () => (await this.sleep(1), { dice: [1 + Math.floor(server.random() * 6)] }),
      reply: this.broadcast,
      sleep: this.sleep,
      now: () => server.clock.now,
      report: (error) => this.errors.push(error),
    };
  }
}
