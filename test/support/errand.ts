import * as v from "valibot";
import { refuse } from "../../src/core/refusal.ts";
import { integerSchema, textSchema, uuidSchema } from "../../src/core/schemas.ts";
import { line, secret } from "../../src/core/text.ts";

// A tiny game that uses every part of core, so that core's tests do not depend on the real games' rules.

export const DEFAULTS = { hero: () => ({ score: 0, coins: 2, mood: "calm" }) };

const amount = integerSchema(0, 2 ** 50);
const moveSchema = v.variant("type", [
  v.strictObject({ type: v.picklist(["roll", "cheer", "buy"]), amount }),
  v.strictObject({ type: v.literal("feel"), mood: textSchema }),
  v.strictObject({ type: v.picklist(["close", "whisper", "spawn"]) }),
]);

export const errand = {
  type: "errand",
  openingSchema: v.strictObject({ actor: uuidSchema }),
  moveSchema,
  open(opening, turn) {
    const { uuid, name } = turn.actAs(opening.actor);
    turn.log(line("opened"));
    return { actor: uuid, name, dice: [], closed: false };
  },
  play(draft, move, turn) {
    const hero = turn.actAs(draft.actor, draft.name);
    turn.insist(!draft.closed, line("closed"));
    turn.log(move.type === "whisper" ? secret(line("psst")) : line(move.type));
    if (move.amount) turn.add(hero, "score", move.amount);
    if (move.type === "roll") draft.dice.push(...turn.roll(1, 6));
    if (move.type === "feel") turn.set(hero, "mood", move.mood);
    if (move.type === "close") draft.closed = true;
    if (move.type === "spawn") turn.openCard(errand, { ...draft });
    if (move.type === "buy") {
      if (hero.system.coins < 1) refuse("broke");
      turn.add(hero, "coins", -1);
      turn.createItem(hero, { type: "prize", name: "Prize", system: { spent: false } });
    }
  },
  isIndependent: (move) => move.type === "cheer" || move.type === "buy",
  isOpen: (state) => !state.closed,
  actors: (state) => [state.actor],
  chronicle: (card) => ({
    game: "toy",
    chapter: { order: 1, title: line("chapter") },
    title: card.state.name,
    lines: card.steps.flatMap((step) => step.lines),
  }),
};

export const CALENDAR = { name: "calendar", initial: () => ({ day: 0 }) };

export const calendar = {
  ledger: CALENDAR,
  moveSchema: v.strictObject({ type: v.picklist(["dawn", "recruit"]), amount }),
  play(draft, move, turn) {
    turn.log(line(move.type));
    if (move.type === "recruit") {
      turn.aside();
      turn.createActor({ type: "hero", name: "Recruit", system: {}, items: [] });
      return;
    }
    draft.day += 1;
    for (const hero of turn.world.actors(["hero"])) turn.add(hero, "score", move.amount);
    turn.announce({ game: "toy", title: line("dawn"), lines: [] });
  },
  isIndependent: (move) => move.type === "recruit",
};
