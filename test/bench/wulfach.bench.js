import { actor, item, uuidOf } from "../e2e/support/evening.js";
import { open, play } from "../e2e/support/moves.js";
import { expect, test } from "../e2e/support/table.js";
import { scores } from "../e2e/support/wulfach.js";
import { median, reportRatio } from "./figures.js";

const SIZES = [
  { sides: 2, dice: 3, innocenceDice: 1 },
  { sides: 12, dice: 24, innocenceDice: 6 },
];
const ROUNDS = 3;
const WARM_UP = 4;
const SAMPLES = 15;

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

/** From a click on the board until the last of the seats has the card's next revision laid out, there and in the chat. */
async function timeRedraw(seats, clicker, id, control) {
  const drawings = [`#chat [data-wez-card="${id}"]`, `#wulfach-ez-board [data-wez-card="${id}"]`];
  for (const seat of seats) {
    await seat.run((drawings) => {
      const revisions = () => drawings.map((drawing) => document.querySelector(drawing)?.dataset.wezRevision);
      const before = revisions();
      globalThis.redrawn = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (revisions().some((revision, i) => revision === before[i])) return;
          document.querySelector(drawings[1]).getBoundingClientRect();
          resolve(performance.timeOrigin + performance.now());
          observer.disconnect();
        });
        observer.observe(document.body, { childList: true, subtree: true });
      });
    }, drawings);
  }
  const start = await clicker.run((selector) => {
    const button = document.querySelector(selector);
    const time = performance.timeOrigin + performance.now();
    button.click();
    return time;
  }, `${drawings[1]} ${control}`);
  const ends = await Promise.all(seats.map((seat) => seat.run(() => globalThis.redrawn)));
  await clicker.page.waitForTimeout(150);
  return Math.max(...ends) - start;
}

async function measure(table, size) {
  table.load({ Actor: crowd(size) });
  const seats = await table.seats("GM", "A");
  const [gm, player] = seats;
  const id = await almostRolled(table, player, size);
  for (const seat of seats) await seat.run(() => game.system.api.openTracker("wulfach"));
  await player.page.waitForTimeout(1000);

  const times = [];
  for (let sample = -WARM_UP; sample < SAMPLES; sample += 1) {
    const ms = await timeRedraw(seats, player, id, `[data-wez-move*='"roll"']`);
    if (sample >= 0) times.push(ms);
    await timeRedraw(seats, gm, id, "[data-wez-action=undo]");
  }
  for (const seat of seats) await seat.leave();
  return times;
}

test("the largest conflict against the smallest", async ({ table }) => {
  const times = SIZES.map(() => []);
  // The two sizes take turns, so that a slow spell of the machine falls on both.
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [i, size] of SIZES.entries()) times[i].push(...(await measure(table, size)));
  }
  expect(reportRatio("The last opening roll, 2 sides of 3 dice → 12 of 24", times.map(median), "ms", 4)).toBe(true);
});
