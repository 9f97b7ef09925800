import { machines } from "../../../src/ez/rules/machines.ts";
import { DEFAULTS } from "../../../src/ez/rules/state/records.ts";
import { STORY } from "../../../src/ez/rules/state/story.ts";
import { ANNA, BRUNO } from "../../support/session.ts";

const items = [
  { type: "track", name: "Thirst", system: { kind: "ruin", max: 9 } },
  { type: "status", name: "Winded", system: { scope: "scene" } },
];
const plain = (symbol) => ({ token: { symbol, colour: "" }, count: 8 });

/** The moves worth trying in each state. `me` is an actor of the clicking user's, and `other` any other. */
export default {
  machines,
  defaults: DEFAULTS,
  ledger: STORY,
  cast: {
    ada: { type: "character", name: "Ada", players: [ANNA.id], items },
    bo: { type: "character", name: "Bo", players: [BRUNO.id], items },
  },
  openings: ({ me, other }) => [
    { type: "pool", opening: { base: "hard", parts: [], actor: me.uuid } },
    { type: "pool", opening: { base: "versus", parts: [], actor: me.uuid, opponent: other.uuid } },
    { type: "fate", opening: { groups: [plain("V"), plain("X")] } },
  ],
  moves: {
    pool({ draws, ending }, { me, pick }) {
      const draw = draws.length - 1;
      const onDraw = [
        { type: "note", draw, text: "So it goes." },
        { type: "giveStatus", draw, target: me.uuid, name: pick(["Hurt", "Seen"]) },
      ];
      const next = ending ? ["reopen"] : ["draw", "draw", "draw", "stop"];
      return [...next.map((type) => ({ type })), ...(draws.length ? onDraw : [])];
    },
    fate: () => [
      { type: "swap", from: 0, to: 1, reason: "Rain" },
      { type: "draw", hand: 3 },
    ],
    story: ({ time }, { me, user }) => [
      { type: "actApart", actor: me.uuid, by: 1 },
      ...(user.isGM
        ? [
            { type: "advance", steps: 1 },
            { type: "addEvent", name: "Dawn", at: time + 1, hidden: false },
            { type: "endScene" },
            { type: "endSession" },
          ]
        : []),
    ],
  },
};
