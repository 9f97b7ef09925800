import { isDeepStrictEqual } from "node:util";
import { DEFAULTS } from "../support/errand.ts";

/** Watches one schedule from outside, and says what went wrong. */
export class Audit {
  faults = new Set();
  deletedByHand = new Set();
  #requests = [];
  /** The last stored version of every card, cleared ones too. */
  #cards = new Map();
  #creations = new Map();

  constructor(readonly store) {}

  /** Click n adds 4 to the power n, so digit n of a score in base 4 counts how often its effect landed. */
  static amountOf(click) {
    return 4 ** click;
  }

  sent(id, click, intent, answer) {
    const request = { id, click, intent, key: intent.at?.card ?? intent.at?.ledger ?? id };
    this.#requests.push(request);
    void answer.then((result) => (request.result = result));
  }

  stored(method, [target, card]) {
    if (method === "write") this.#cards.set(target.card ?? target.ledger, card);
    if (method !== "create") return;
    if (target.kind === "createCard") this.#cards.set(target.id, target.card);
    if (target.kind === "createItem") this.#creations.set(target.id, (this.#creations.get(target.id) ?? 0) + 1);
  }

  #isAcknowledged(id) {
    return this.#requests.some((request) => request.id === id && request.result?.ok);
  }

  *#problemsOf({ id, click, intent, key, result }) {
    const card = this.#cards.get(key);
    const steps = card?.steps.filter(({ request }) => request === id) ?? [];
    if (result?.ok && !steps.length) yield `acknowledged click ${click} is lost`;
    if (steps.length > 1) yield `click ${click} was played twice`;
    if (intent.do !== "move") return;

    // Unfinished effects live on their card, so clearing it may drop those of a last step that nobody was told of.
    const isCleared = card && key !== "calendar" && !this.store.cards.has(key);
    const mayBeHalfDone = isCleared && !this.#isAcknowledged(card.steps.at(-1).request);
    const expected = steps[0]?.kind === "move" ? 1 : 0;
    for (const { uuid, system } of this.store.actors.values()) {
      const landed = Math.floor(system.score / Audit.amountOf(click)) % 4;
      const isTarget = key === "calendar" || card?.state.actor === uuid;
      if (landed > 1) yield `the effect of click ${click} landed ${landed} times`;
      else if (landed !== (isTarget ? expected : 0) && !mayBeHalfDone) yield `sheet and card differ on click ${click}`;
    }
  }

  *#problemsOfActor({ uuid, system, items }) {
    const hasLanded = ({ click }) => Math.floor(system.score / Audit.amountOf(click)) % 4 > 0;
    const bought = this.#requests.filter((request) => request.intent.move?.type === "buy" && hasLanded(request));
    if (system.coins !== DEFAULTS.hero().coins - bought.length) yield `${uuid} spent a coin twice`;
    const deleted = [...this.deletedByHand].filter(Boolean).length;
    if (!this.faults.has("cleared chat") && (items.length > bought.length || items.length < bought.length - deleted)) {
      yield `${uuid} bought ${bought.length} prizes and holds ${items.length}`;
    }
  }

  verdict(tabs) {
    const errors = tabs.flatMap((tab) => tab.errors).filter((error) => !/^The server refused/.test(error.message));
    const problems = [
      ...this.#requests.flatMap((request) => [...this.#problemsOf(request)]),
      ...[...this.store.actors.values()].flatMap((actor) => [...this.#problemsOfActor(actor)]),
      ...[...this.#creations].filter(([, count]) => count > 1).map(([id]) => `item ${id} was made twice`),
      ...tabs.filter((tab) => !isDeepStrictEqual(tab.store.contents, this.store.contents)).map(() => "clients differ"),
      ...errors.map((error) => error.stack),
    ];
    return { problems, faults: this.faults, acknowledged: this.#requests.filter(({ result }) => result?.ok).length };
  }
}
