import { gzipSync } from "node:zlib";
import { expect, test } from "../e2e/support/table.js";
import { report } from "./figures.js";
import { makeCast, openBag, openConflict } from "./scenes.js";

const MOST_KB = 55;

/** The gzipped size of the system's files that a tab has asked for, in kB. */
async function loaded(seat, ending) {
  const urls = await seat.run(() => [
    ...performance.getEntriesByType("resource").map(({ name }) => name),
    // The table fetches partials in one request of its own.
    ...[...globalThis.practiceTable.templates.keys()].map((path) => new URL(path, location.href).href),
  ]);
  let bytes = 0;
  for (const url of new Set(urls.filter((name) => name.includes("/systems/") && ending.test(name)))) {
    bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  }
  return bytes / 1000;
}

test("what is downloaded", async ({ table }) => {
  const [gm, a] = await table.seats("GM", "A");
  const cast = await makeCast(gm);
  await openConflict(a, cast);
  await openBag(a, cast);
  for (const uuid of Object.values(cast)) await a.openSheet(uuid);
  await a.openTracker("ez");
  const player = await loaded(a, /\.js$/);
  const holds = report(
    "A player's script, gzipped",
    `${player.toFixed(1)} kB`,
    player <= MOST_KB,
    `at most ${MOST_KB} kB`,
  );

  await a.run(() => Promise.all([game.system.api.startConflict(), game.system.api.openBuilder()]));
  const apart = {
    "On demand, the dialogs": (await loaded(a, /\.js$/)) - player,
    "A GM's script": await loaded(gm, /\.js$/),
    "Styles, one language and the templates used": await loaded(a, /\.(css|json|hbs)$/),
    "Fonts used": await loaded(a, /\.woff2$/),
  };
  for (const [measure, kB] of Object.entries(apart)) report(measure, `${kB.toFixed(1)} kB`, true);
  expect(holds).toBe(true);
});
