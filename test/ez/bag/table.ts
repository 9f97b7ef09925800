import { readFileSync } from "node:fs";
import { valueAt } from "../../../src/core/json.ts";
import { translator } from "../../../src/core/text.ts";
import { fateMachine } from "../../../src/ez/rules/bag/fate/machine.ts";
import { printTokens } from "../../../src/ez/rules/bag/notation/print.ts";
import { readNotation } from "../../../src/ez/rules/bag/notation/read.ts";
import { poolMachine } from "../../../src/ez/rules/bag/pool/machine.ts";
import { codeOf, total } from "../../../src/ez/rules/bag/tokens.ts";
import { DEFAULTS } from "../../../src/ez/rules/state/records.ts";
import { STORY } from "../../../src/ez/rules/state/story.ts";
import { ANNA, BRUNO, GM, Session } from "../../support/session.ts";

const wordings = ["ez-bag", "ez-notation"].map(
  (name) => JSON.parse(readFileSync(new URL(`../../../lang/en/${name}.json`, import.meta.url), "utf8")).WEZ,
);
export const english = translator("en", (key) =>
  wordings.map((words) => valueAt(words, key)).find((found) => typeof found === "string"),
);

/** Anna plays Ada and Bruno plays Bo; the GM has a boss. */
export class Table extends Session {
  constructor(options = {}) {
    super([poolMachine, fateMachine], { defaults: DEFAULTS, settings: { showOdds: true }, ...options });
    this.ada = this.addActor({ type: "character", name: "Ada", owner: ANNA });
    this.bo = this.addActor({ type: "character", name: "Bo", owner: BRUNO });
    this.boss = this.addActor({ type: "npc", name: "Boss" });
  }

  give(actor, type, name, system = {}) {
    return this.addItem(actor, { type, name, system });
  }

  setStory(fields) {
    this.ledgers.set(STORY.name, { sequence: 0, effects: [], state: { ...STORY.initial(), ...fields } });
  }

  /** Opens Ada's bag against the boss, from notation and further parts. */
  async bag(notation, parts = [], { user = ANNA, kind = "pool", ...more } = {}) {
    const { recipe, goal } = readNotation(notation, kind);
    const opening = { base: recipe.base, parts: [...recipe.parts, ...parts], goal };
    this.id = await this.open(user, "pool", { actor: this.ada.uuid, opponent: this.boss.uuid, ...opening, ...more });
    return this.id;
  }

  versus(notation = "", parts = []) {
    return this.bag(notation, parts, { kind: "versus", opponent: this.bo.uuid });
  }

  get pool() {
    return this.state(this.id);
  }

  get tokens() {
    return printTokens(this.pool.bag.groups);
  }

  play(user, type, fields = {}, options = {}) {
    return this.move(user, this.id, { type, ...fields }, options);
  }

  gm(type, fields, options) {
    return this.play(GM, type, fields, options);
  }

  /** Draws these tokens in turn, each named by its code or picked by a test. */
  async draw(wanted, user = ANNA) {
    for (const want of typeof wanted === "string" ? wanted.split(" ") : [wanted]) {
      const { groups } = this.pool.bag;
      const at = groups.findIndex(
        ({ token, count }) => count && (typeof want === "string" ? codeOf(token) === want : want(token)),
      );
      if (at < 0) throw new Error(`The bag has no ${want}.`);
      this.load(total(groups.slice(0, at)) + 1);
      await this.play(user, "draw");
    }
  }
}

export const counted = (item, power = 1) => ({ kind: "trait", item: item.uuid, power });
