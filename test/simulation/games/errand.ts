import { CALENDAR, calendar, DEFAULTS, errand } from "../../support/errand.ts";
import { ANNA, BRUNO } from "../../support/session.ts";

/** The test game, whose few moves have every kind of effect. */
export default {
  machines: [errand, calendar],
  defaults: DEFAULTS,
  ledger: CALENDAR,
  cast: {
    anna: { type: "hero", name: "Anna", players: [ANNA.id] },
    bruno: { type: "hero", name: "Bruno", players: [BRUNO.id] },
  },
  openings: ({ me }) => [{ type: "errand", opening: { actor: me.uuid } }],
  moves: {
    errand: (_state, { pick }) => [
      ...["roll", "cheer", "cheer", "buy", "buy"].map((type) => ({ type, amount: 1 })),
      { type: "feel", mood: pick(["glad", "sad", "wary"]) },
      { type: "close" },
      { type: pick(["shout", "spawn"]) },
    ],
    calendar: () => ["dawn", "dawn", "recruit"].map((type) => ({ type, amount: 1 })),
  },
};
