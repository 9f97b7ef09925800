import { button, cast, openBag } from "./support/evening.js";
import { boardOf } from "./support/ez-board.js";
import { Seat } from "./support/seat.js";
import { expect, test } from "./support/table.js";

/** Cuts off the scripts that `isLost` picks by their place among those asked for from now on. */
async function loseScripts(page, isLost) {
  let asked = 0;
  await page.route(/\/scripts\/.*\.js$/, (route) => (isLost((asked += 1)) ? route.abort() : route.fallback()));
}

function forgetLosses(table) {
  const others = table.problems.filter((problem) => !/Failed to (fetch|load)/.test(problem));
  table.problems.splice(0, Infinity, ...others);
}

const question = (seat) => seat.window("a part did not load");

test("a GM whose writer did not load is told, and trying again starts it", async ({ table }) => {
  table.load({ Actor: cast() });
  const gm = new Seat(await table.tab("GM"), "GM");
  let isDown = false;
  await gm.page.route(/\/lang\//, (route) => ((isDown = true), route.fallback()));
  await loseScripts(gm.page, () => isDown);
  await gm.page.goto(`${table.url}game?seat=GM`);
  await button(question(gm), "Try again").click();
  await expect(question(gm)).toContainText("could not be fetched from the server");

  isDown = false;
  await button(question(gm), "Try again").click();
  const a = await table.seat("A");
  expect(await openBag(a)).toBeTruthy();
  await expect(question(gm)).toHaveCount(0);
  forgetLosses(table);
});

test("a script that loaded without those it needs is mended, and the board opens on a later try", async ({ table }) => {
  const [a] = await table.seats("A");
  let isDown = true;
  await loseScripts(a.page, (place) => isDown && place > 1);
  await a.chat("/board");
  await button(question(a), "Not now").click();
  await expect.poll(() => a.notifications()).toEqual([expect.stringContaining("reload the page")]);

  isDown = false;
  await a.chat("/board");
  await expect(boardOf(a).locator(".wez-board.wez-wulfach")).toBeVisible();
  await button(boardOf(a), "EZ").click();
  await expect(boardOf(a).locator(".wez-time-bar")).toBeVisible();
  forgetLosses(table);
});

test("no script of the system is imported past the loader", async ({ table }) => {
  const [gm] = await table.seats("GM");
  const source = await gm.run(async () => {
    const urls = performance.getEntriesByType("resource").map(({ name }) => name);
    const texts = urls.filter((url) => /systems.*\.js$/.test(url)).map(async (url) => (await fetch(url)).text());
    return (await Promise.all(texts)).join();
  });
  expect(source.match(/\bimport\(/g)).toHaveLength(1);
});
