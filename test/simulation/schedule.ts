import { ANNA, BRUNO, GM } from "../support/session.ts";
import { seededRandom } from "../support/random.ts";
import { Audit } from "./audit.ts";
import { Clock } from "./clock.ts";
import { Server, Tab } from "./network.ts";

const GM2 = { id: "gm2", name: "GM2", isGM: true };
/** One GM in two tabs, a second GM and two players. */
const SEATS = [GM, GM, GM2, ANNA, BRUNO];
const CLICKS = 20;
const PLAY_MS = 20_000;
/** Each way. Two such trips fit within the writer's handover pause; docs/reliability.md says what happens beyond it. */
const SLOWEST_MS = 300;

/** One seeded evening of clicks and faults. */
class Schedule {
  constructor(seed, tamper) {
    this.random = seededRandom(seed);
    this.clock = new Clock();
    this.tamper = tamper;
    this.server = new Server(this.clock, this.random, this.random() * SLOWEST_MS);
    const { store } = this.server;
    store.users = [GM, GM2, ANNA, BRUNO];
    for (const { id } of [ANNA, BRUNO]) store.putActor(`Actor.${id}`, { type: "hero", name: id, players: [id] });
    this.audit = new Audit(store);
    this.tabs = SEATS.map((user) => new Tab(this.server, user, tamper));
  }

  pick(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  happens(fault, chance) {
    const does = this.random() < chance;
    if (does) this.audit.faults.add(fault);
    return does;
  }

  intentOf(tab, click) {
    const mine = tab.user.isGM ? this.pick([ANNA, BRUNO]).id : tab.user.id;
    const cards = [...tab.store.cards].filter(([, { card }]) => card.state.actor === `Actor.${mine}`);
    const kind = this.pick(["open", "roll", "roll", "cheer", "cheer", "buy", "buy", "undo", "dawn"]);
    if (kind === "open" || !cards.length) {
      return { do: "open", type: "errand", opening: { actor: `Actor.${mine}` }, private: false, override: false };
    }
    const onLedger = kind === "dawn" || (kind === "undo" && this.random() < 0.3);
    const at = onLedger ? { ledger: "calendar" } : { card: this.pick(cards)[0] };
    const revision = tab.store.read(at)?.card.revision ?? 0;
    if (kind === "undo") return { do: "undo", at, revision };
    return { do: "move", at, revision, move: { type: kind, amount: Audit.amountOf(click) }, override: false };
  }

  click(number) {
    const tab = this.pick(this.tabs.filter(({ alive }) => alive));
    if (!tab.activeGM) this.audit.faults.add("no GM");
    const intent = this.intentOf(tab, number);
    tab.lastRequest = undefined;
    const answer = tab.courier.send(intent);
    if (tab.lastRequest) this.audit.sent(tab.lastRequest, number, intent, answer);
    if (this.happens("double click", 0.2)) void tab.courier.send(intent);
  }

  reload(seat, awayMs = 200 + this.random() * 6000) {
    const tab = this.tabs[seat];
    if (!tab?.alive) return;
    tab.close();
    this.clock.after(awayMs, () => (this.tabs[seat] = new Tab(this.server, tab.user, this.tamper)));
  }

  /** Deletes as the Foundry layer does: the documents, then the mark that says they are missing on purpose. */
  remove(method, target, madeIn) {
    const tab = this.tabs.at(-1);
    tab.write(method, target).then(
      () => tab.write("markDeleted", madeIn),
      () => {},
    );
  }

  injectFaults() {
    const { server, clock, random } = this;
    const { store } = server;
    const sometime = (fault, chance, run) => this.happens(fault, chance) && clock.at(2000 + random() * PLAY_MS, run);
    server.fateOf = ({ kind }) => {
      if (this.happens(`lost ${kind}`, 0.08)) return [];
      if (kind === "request" && this.happens("repeated request", 0.15)) return [0, random() * 500];
      if (kind === "request" && this.happens("late request", 0.08)) return [0, random() * 30_000];
      return [0];
    };
    server.onWrite = (method, args, from) => {
      this.audit.stored(method, args);
      const isMidMove = (method === "write" || method === "update") && clock.now < PLAY_MS;
      if (isMidMove && this.happens("reload between writes", 0.06)) this.reload(this.tabs.indexOf(from));
    };
    sometime("closed tab", 0.5, () => this.reload(this.pick([0, 1, 2]), PLAY_MS));
    sometime("all GMs leave", 0.3, () => [0, 1, 2].forEach((seat) => this.reload(seat)));
    sometime("deleted actor", 0.15, () => this.remove("removeActor", `Actor.${BRUNO.id}`, 0));
    sometime("deleted item", 0.5, () => {
      const item = [...store.actors.values()].flatMap(({ items }) => items).at(-1);
      if (item) this.remove("removeItem", item.uuid, item.system.madeIn);
      this.audit.deletedByHand.add(item?.id);
    });
    sometime("cleared chat", 0.25, () => {
      this.remove("clearChat", null, Math.max(0, ...[...store.cards.values()].map(({ madeIn }) => madeIn)));
    });
  }

  async run() {
    this.injectFaults();
    let time = 1500;
    for (let number = 0; number < CLICKS; number += 1) {
      // Half of the clicks come hard on the heels of another.
      time += this.random() < 0.5 ? this.random() * 30 : (this.random() * 4 * PLAY_MS) / CLICKS;
      this.clock.at(time, () => this.click(number));
    }
    await this.clock.runOut();
    // The next evening: a GM logs in and finishes whatever was left.
    this.reload(0, 1000);
    await this.clock.runOut();
    return this.audit.verdict(this.tabs);
  }
}

/** `tamper` may wrap each writer's host, to take a safeguard out. */
export function runSchedule(seed, tamper) {
  return new Schedule(seed, tamper).run();
}
