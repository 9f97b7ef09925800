import { open } from "../e2e/support/moves.js";
import { consequence, innocence, scores } from "../e2e/support/wulfach.js";

/** Player A's actors: two villagers, and a character in ruin. */
export async function makeCast(gm) {
  const villager = (name, items) =>
    gm.createActor({ name, type: "villager", system: scores(3, 3, 3), items, owners: ["A"] });
  const ruin = { type: "track", name: "Hunger", system: { kind: "ruin", max: 99 } };
  return {
    greta: await villager("Greta", [innocence("Her brother"), innocence("The garden")]),
    otto: await villager("Otto", [consequence("Limp")]),
    mara: await gm.createActor({ name: "Mara", type: "character", items: [ruin], owners: ["A"] }),
  };
}

export const openConflict = (seat, { greta, otto }) => open(seat, "conflict", { initiator: greta, opponents: [otto] });
export const openBag = (seat, { mara }) => open(seat, "pool", { base: "hard", parts: [], actor: mara });

/** Half of the crowd is Wulfach's and half EZ's; one in ten has something that time moves. */
export function extra(i) {
  const items =
    i % 2
      ? [innocence("A song"), consequence("A limp", { block: i % 7 })]
      : [{ type: "track", name: "Air", system: { kind: i % 10 ? "plain" : "inevitable", max: 99, value: 99 } }];
  return {
    name: `Extra ${i}`,
    type: i % 2 ? "villager" : "character",
    ownership: { default: 0 },
    items: items.map((item, n) => ({ ...item, _id: `item${n}`.padEnd(16, "0") })),
  };
}
