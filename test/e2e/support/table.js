import { test as base, expect } from "@playwright/test";
import { demoWorld, idFor, user, WELCOMED } from "../../../tools/table/demo.ts";
import { startTable } from "../../../tools/table/server.ts";
import { randomID } from "../../../tools/table/common/data.ts";
import { LEVELS, ROLES } from "../../../tools/table/common/protocol.ts";
import { Store } from "../../../tools/table/common/store.ts";
import { Seat } from "./seat.js";

export { expect, LEVELS };
export const GENERATIONS = [13, 14];
export const userId = (name) => idFor(`user${name}`);

const USERS = [
  ...["GM", "GM2"].map((name) => user(name, ROLES.GAMEMASTER)),
  ...["A", "B", "C", "D"].map((name) => user(name, ROLES.PLAYER)),
];
/** `LAG=200` holds every message for up to that many milliseconds, at random, to bring out races. */
const lag = () => Math.random() * Number(process.env.LAG ?? 0);
const EMPTY_WORLD = { User: USERS, Setting: WELCOMED };

/** One test's server, and the seats taken at it. */
class TestTable {
  /** Uncaught errors, console errors and failed requests on any seat. A test that expects one takes it out. */
  problems = [];
  #server;
  #browser;
  #contexts = new Map();
  #delay = () => 0;
  #drops = [];

  constructor(server, browser) {
    this.#server = server;
    this.#browser = browser;
    server.hub.log = [];
    server.hub.interfere = (traffic) => {
      const rule = this.#drops.find(({ left, matches }) => left > 0 && matches(traffic));
      if (!rule) return this.#delay(traffic) + lag();
      rule.left -= 1;
      return "drop";
    };
  }

  get url() {
    return this.#server.url;
  }

  /** A blank, watched tab. Tabs of one name share a browser context, as one person's tabs do. */
  async tab(name) {
    if (!this.#contexts.has(name)) this.#contexts.set(name, this.#watchedContext(name));
    return (await this.#contexts.get(name)).newPage();
  }

  async #watchedContext(name) {
    const context = await this.#browser.newContext();
    const note = (problem) => this.problems.push(`${name}: ${problem}`);
    context.on("weberror", (event) => note(event.error().stack || event.error().message));
    // A failed request is reported as a console error too.
    context.on("console", (line) => line.type() === "error" && note(`${line.text()} (${line.location().url})`));
    return context;
  }

  /** Logs a user in. Options: `language`, `theme`, `interfaceTheme`. The same name again gives a second tab. */
  async seat(name, options = {}) {
    const seat = new Seat(await this.tab(name), name);
    await seat.page.goto(`${this.url}game?${new URLSearchParams({ seat: name, ...options })}`);
    await seat.ready();
    return seat;
  }

  seats(...names) {
    return Promise.all(names.map((name) => this.seat(name)));
  }

  /** Holds everything that clients send for `ms`; or give a function from `{direction, userId, message}` to ms. */
  delay(ms) {
    this.#delay = typeof ms === "function" ? ms : ({ direction }) => (direction === "from" ? ms : 0);
  }

  /** Loses the next `times` messages that match. The result's `left` counts down. */
  drop(matches, times = 1) {
    const rule = { matches, left: times };
    this.#drops.push(rule);
    return rule;
  }

  /** The writes since this was last called, as `{action, kind, parent, data, userId}`. */
  takeWrites() {
    return this.#server.hub.log.splice(0);
  }

  /** The stored world, by kind of document. */
  dump() {
    return structuredClone(this.#server.hub.store.dump());
  }

  /** The stored data at a UUID. */
  stored(uuid) {
    return structuredClone(this.#server.hub.store.find(uuid));
  }

  /** Replaces the world; a kind left out is as in the empty one. Seats see it only once they load. */
  load(world) {
    this.#server.hub.store = new Store(structuredClone({ ...EMPTY_WORLD, ...world }));
  }

  /** Stores `count` documents made by `make(i)`, in bulk. Seats see them only once they load. */
  seed(kind, count, make) {
    const data = Array.from({ length: count }, (_, i) => ({ ...make(i), _id: randomID() }));
    this.#server.hub.store.apply({ action: "create", kind, data });
    return data.map(({ _id }) => `${kind}.${_id}`);
  }

  async close() {
    for (const context of this.#contexts.values()) await (await context).close();
    await this.#server.close();
  }
}

export const test = base.extend({
  /** 13 or 14. */
  generation: [14, { option: true }],
  /** "empty" has six users and no scene. "demo" is the ready-made world, with its background GM. */
  world: ["empty", { option: true }],

  /** The folder to load the system from; `dist` if there is none. */
  systemDir: [process.env.SYSTEM_DIR, { option: true }],

  table: async ({ browser, generation, world, systemDir }, use) => {
    const demo = world === "demo";
    const server = await startTable({
      port: 0,
      systemDir,
      generation,
      demo,
      world: demo ? demoWorld() : EMPTY_WORLD,
    });
    const table = new TestTable(server, browser);
    await use(table);
    const problems = [...table.problems];
    await table.close();
    expect(problems, "errors seen by the clients").toEqual([]);
  },
});
