import { expect } from "../e2e/support/table.js";
import { consequence, innocence, scores } from "../e2e/support/wulfach.js";

/** Asks the writer as a player's client would, and gives the id of what it made. */
export async function ask(seat, intent) {
  const result = await seat.run(
    (intent) =>
      new Promise((resolve) => {
        const [channel, id] = [`system.${game.system.id}`, foundry.utils.randomID()];
        const to = game.users.activeGM.getFlag(game.system.id, "writerTab");
        game.socket.on(channel, (heard) => heard.kind === "reply" && heard.id === id && resolve(heard.result));
        game.socket.emit(channel, { kind: "request", id, to, attempt: 0, intent: { override: false, ...intent } });
      }),
    intent,
  );
  expect(result).toMatchObject({ ok: true });
  return result.made[0];
}

export async function play(seat, card, move) {
  const revision = await seat.run((id) => JSON.parse(game.messages.get(id).system.body).revision, card);
  await ask(seat, { do: "move", at: { card }, revision, move });
}

export const open = (seat, type, opening) => ask(seat, { do: "open", type, opening, private: false });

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
