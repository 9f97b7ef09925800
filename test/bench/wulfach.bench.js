import { actor, item, uuidOf } from "../e2e/support/evening.js";
import { open, play } from "../e2e/support/moves.js";
import { expect, test } from "../e2e/support/table.js";
import { scores } from "../e2e/support/wulfach.js";
import { reportRatio } from "./figures.js";
import { compare, sample, timeUntilPainted } from "./timing.js";

const SIZES = [
  { sides: 2, dice: 3, innocenceDice: 1 },
  { sides: 12, dice: 24, innocenceDice: 6 },
];

const nameOf = (i) => `Villager ${"ABCDEFGHIJKL"[i]}`;

/** One player has them all, so that every hand is theirs to draw. */
function crowd({ sides, dice, innocenceDice }) {
  const innocences = ["Song", "Doll", "Garden"].map((name) => item("innocence", name, { dice: innocenceDice }));
  const items = [...innocences, item("consequence", "Limp", { block: 1 })];
  return Array.from({ length: sides }, (_, i) => actor(nameOf(i), "villager", "A", scores(dice, dice, dice), items));
}

/** A conflict with a side for each, in which only the last has yet to roll. */
async function almostRolled(table, player, { sides }) {
  const everyone = Array.from({ length: sides }, (_, i) => uuidOf(nameOf(i)));
  const id = await open(player, "conflict", { initiator: everyone[0], opponents: [everyone[1]] });
  for (const [side, who] of everyone.entries())
    if (side > 1) await play(table, player, id, { type: "join", who, side });
  for (const who of everyone.slice(0, -1)) await play(table, player, id, { type: "roll", who, approach: "fear" });
  return id;
}

async function measure(table, size) {
  table.load({ Actor: crowd(size) });
  const seats = await table.seats("GM", "A");
  const [gm, player] = seats;
  const id = await almostRolled(table, player, size);
  for (const seat of seats) await seat.run(() => game.system.api.openTracker("wulfach"));
  await player.page.waitForTimeout(1000);

  const card = `#wulfach-ez-board [data-wez-card="${id}"]`;
  const times = await sample(async () => {
    const ms = await timeUntilPainted(seats, player, `${card} [data-wez-move*='"roll"']`, card);
    await timeUntilPainted(seats, gm, `${card} [data-wez-action=undo]`, card);
    return ms;
  });
  for (const seat of seats) await seat.leave();
  return times;
}

test("the largest conflict against the smallest", async ({ table }) => {
  const times = await compare(table, SIZES, measure);
  expect(reportRatio("The last opening roll, 2 sides of 3 dice → 12 of 24", times, "ms", 4)).toBe(true);
});
