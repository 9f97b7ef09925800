import { play } from "../e2e/support/moves.js";
import { expect, test } from "../e2e/support/table.js";
import { median, report, reportRatio } from "./figures.js";
import { extra, makeCast, openBag, openConflict } from "./scenes.js";
import { click } from "./timing.js";

const WORLDS = [
  { actors: 50, cards: 500 },
  { actors: 500, cards: 5000 },
];
const ROUNDS = 3;
const WARM_UP = 5;
const SAMPLES = 25;

/** A played-out card of each game, to fill the log with. */
async function smallWorld(table) {
  const seats = await table.seats("GM", "A");
  const [gm, a] = seats;
  const cast = await makeCast(gm);
  const [conflict, bag] = [await openConflict(a, cast), await openBag(a, cast)];
  await gm.loadDice(6, 5, 1, 2, 1, 1);
  for (const who of [cast.greta, cast.otto]) await play(table, a, conflict, { type: "roll", who, approach: "fear" });
  await play(table, a, conflict, { type: "withdraw", who: cast.otto });
  await play(table, a, conflict, { type: "inflict", victim: cast.otto, level: 2, name: "Shamed" });
  for (const type of ["draw", "draw", "draw", "stop"]) await play(table, a, bag, { type });
  for (const seat of seats) await seat.leave();
  return { cast, world: table.dump() };
}

/** From a click until the last of the seats has the card's next revision in its page. */
async function timeRedraw(seats, clicker, card, control) {
  const shown = `#chat [data-wez-card="${card}"]`;
  for (const seat of seats) {
    await seat.run((shown) => {
      const revision = () => document.querySelector(shown)?.dataset.wezRevision;
      const before = revision();
      globalThis.redrawn = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (revision() === before) return;
          resolve(performance.timeOrigin + performance.now());
          observer.disconnect();
        });
        observer.observe(document.querySelector("#chat"), { childList: true, subtree: true });
      });
    }, shown);
  }
  const start = await click(clicker, `${shown} ${control}`);
  const ends = await Promise.all(seats.map((seat) => seat.run(() => globalThis.redrawn)));
  await clicker.page.waitForTimeout(60);
  return Math.max(...ends) - start;
}

/** From the GM's click until a player hears the answer, which comes after the last write. */
async function timeStep(gm, player, control) {
  await player.run(() => {
    globalThis.answered = new Promise((resolve) => {
      const now = () => performance.timeOrigin + performance.now();
      game.socket.on(`system.${game.system.id}`, ({ kind, result }) => kind === "reply" && resolve(result.ok && now()));
    });
  });
  const start = await click(gm, `#wulfach-ez-board ${control}`);
  const end = await player.run(() => globalThis.answered);
  expect(end).toBeTruthy();
  await gm.page.waitForTimeout(400);
  return end - start;
}

async function measure(table, { cast, world }, size, found) {
  table.load(world);
  table.seed("Actor", size.actors - world.Actor.length, extra);
  table.seed("ChatMessage", size.cards - world.ChatMessage.length, (i) => world.ChatMessage[i % 2]);
  const seats = await table.seats("GM", "A", "B");
  const [gm, a] = seats;

  const cards = { roll: await openConflict(a, cast), draw: await openBag(a, cast) };
  await a.page.waitForTimeout(1000);
  for (const [move, card] of Object.entries(cards)) {
    for (let sample = -WARM_UP; sample < SAMPLES; sample += 1) {
      const ms = await timeRedraw(seats, a, card, `[data-wez-move*='"${move}"']`);
      if (sample >= 0) found[move].push(ms);
      await timeRedraw(seats, gm, card, "[data-wez-action=undo]");
    }
  }

  const steps = { block: ["wulfach", `'{"type":"advance"}'`], time: ["ez", `'{"type":"advance","steps":1}'`] };
  for (const [step, [gameId, move]] of Object.entries(steps)) {
    await gm.openTracker(gameId);
    for (let sample = 0; sample < 5; sample += 1) {
      const before = table.dump().Actor;
      table.takeWrites();
      found[step].push(await timeStep(gm, a, `[data-wez-move=${move}]`));
      const values = ({ items }) => String(items.map(({ system }) => system?.value));
      const changed = table.dump().Actor.filter((actor, i) => values(actor) !== values(before[i])).length;
      found.written[step] = [table.takeWrites().filter(({ kind }) => /Actor|Item/.test(kind)).length, changed];
    }
  }
  for (const seat of seats) await seat.leave();
}

test("a large world against a small one", async ({ table }) => {
  const start = await smallWorld(table);
  const found = WORLDS.map(() => ({ roll: [], draw: [], block: [], time: [], written: {} }));
  // The two sizes take turns, so that a slow spell of the machine falls on both.
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [i, size] of WORLDS.entries()) await measure(table, start, size, found[i]);
  }
  const medians = (name) => found.map((each) => median(each[name]));
  const held = [
    reportRatio("Click to every redraw, an opening roll", medians("roll"), "ms", 1.2),
    reportRatio("Click to every redraw, a draw", medians("draw"), "ms", 1.2),
    reportRatio("A block step", medians("block"), "ms", 11),
    reportRatio("A time step", medians("time"), "ms", 11),
    ...Object.entries(found[1].written).map(([step, [written, changed]]) =>
      report(`Of 500 actors, a ${step} step writes`, `${written}, and changes ${changed}`, written === changed),
    ),
  ];
  expect(held).not.toContain(false);
});
