import { button, cardOn, gather, itemUuid, openBag, uuidOf } from "./support/evening.js";
import { storedCard } from "./support/moves.js";
import { expect, test } from "./support/table.js";

test("a damaged card says so, and the log and the tracker go on", async ({ table }) => {
  const [gm, a] = await gather(table, "GM", "A");
  const [damaged, sound] = [await openBag(a), await openBag(a, { goal: "Still here" })];
  const body = JSON.stringify({ ...storedCard(table, damaged), state: null });
  await gm.update(`ChatMessage.${damaged}`, { system: { body } });
  await a.reload();

  await expect(cardOn(a, damaged)).toHaveText("This card’s data cannot be read.");
  await expect(button(cardOn(a, sound), "Draw")).toBeVisible();
  await expect(await a.openTracker("ez")).toContainText("Still here");
  await expect(cardOn(gm, damaged)).toContainText("cannot be read");
  expect(table.problems.splice(0)).toContainEqual(expect.stringContaining("wulfach-ez |"));
});

test("W34 two quick clicks place two tokens, however slow the line", async ({ table }) => {
  const [gm, a] = await gather(table, "GM", "A");
  await gm.update(uuidOf("Greta"), { system: { winnings: 5 } });
  const sheet = await a.openSheet(uuidOf("Greta"));
  table.delay(200);
  await button(sheet, "Place 1 token on “Song”").dblclick();
  await expect(sheet.getByLabel("Tokens to place")).toHaveValue("3");
  await expect.poll(() => table.stored(itemUuid("Greta", "Song")).system.tokens).toBe(2);
});
