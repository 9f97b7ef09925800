import { macros } from "../support/examples.ts";
import { expect, test } from "./support/table.js";

test("the manual's macros run for a player, and the API is what the manual lists", async ({ table }) => {
  const [gm, a] = await table.seats("GM", "A");
  await gm.createActor({ name: "Mara", type: "character", owners: ["A"] });
  await a.page.waitForFunction(() => game.user.character);
  for (const code of macros) await a.run(`(async () => {${code}})()`);

  await expect(gm.messages).toHaveText([
    /Outfly the patrol.*Mara/s,
    /The jury/,
    /Three dice beat seven 20% of the time/,
  ]);
  await expect(a.page.locator("#wulfach-ez-tracker")).toContainText("The jury");
  const calls = ["startConflict", "openPool", "openVersus", "openFate", "openBuilder", "openTracker"];
  expect(new Set(await a.run(() => Object.keys(game.system.api)))).toEqual(new Set(["wulfach", "ez", ...calls]));
});
