import { readFileSync } from "node:fs";
import { button, cardOn, caughtUp, control, draws, gather, openBag } from "./support/evening.js";
import { request, storedCard, writerIdle } from "./support/moves.js";
import { EMPTY_WORLD, expect, ROLES, test, userId } from "./support/table.js";
import { answer } from "./support/wulfach.js";

test.use({ seating: { boardOpens: false } });

const UNTRUSTED = "No GM wrote this card";
const authorOf = (table, id) => table.stored(`ChatMessage.${id}`).author;
const draw = (card) => ({ do: "move", at: { card }, revision: 0, move: { type: "draw" }, override: false });

/** The world of format 1, with a second GM. */
function oldWorld() {
  const world = JSON.parse(readFileSync(new URL("../fixtures/format-1.json", import.meta.url), "utf8"));
  return { ...world, User: [...world.User, EMPTY_WORLD.User.find(({ name }) => name === "GM2")] };
}

/** As Foundry's user management does, on a page of its own, with nobody in the game. */
function withGMDemoted(world) {
  return { ...world, User: world.User.map((user) => (user.name === "GM" ? { ...user, role: ROLES.PLAYER } : user)) };
}

const oldBag = (world) => world.ChatMessage.find(({ system }) => system.body.includes("Sneak in again"))._id;

test("a GM who is demoted in mid-game leaves their cards, format 1's too, to the other", async ({ table }) => {
  const world = oldWorld();
  table.load(world);
  const [gm, gm2, a] = await table.seats("GM", "GM2", "A");
  await writerIdle(a);
  await a.run(() => Hooks.on("wulfach-ez.cardClosed", () => ui.notifications.info("closed")));
  await gm2.setRole("GM", ROLES.PLAYER);
  await expect.poll(() => table.setting("authors").gms).toEqual([userId("GM2")]);
  expect(new Set(table.dump().ChatMessage.map(({ author }) => author))).toEqual(new Set([userId("GM2")]));

  const id = oldBag(world);
  await control(cardOn(a, id), "draw").click();
  await expect(draws(cardOn(gm, id))).toHaveCount(2);
  await expect(a.page.locator("#chat")).not.toContainText(UNTRUSTED);
  expect(await a.notifications()).toEqual([]);
  await expect(gm.update(`ChatMessage.${id}`, { system: { body: "{}" } })).rejects.toThrow(/permission/);
});

test("of a GM demoted with no GM there, the cards stay that they have not changed or made since", async ({ table }) => {
  const [gm, a] = await gather(table, "GM", "A");
  const [kept, changed] = [await openBag(a, { goal: "Kept" }), await openBag(a, { goal: "Changed" })];
  await Promise.all([gm.leave(), a.leave()]);
  table.load(withGMDemoted(table.dump()));

  const [former, b] = await table.seats("GM", "B");
  await expect(cardOn(b, kept)).toContainText("Kept");
  const body = JSON.stringify(storedCard(table, changed)).replace("Changed", "Cheated");
  await former.update(`ChatMessage.${changed}`, { system: { body } });
  const { type, system, flags } = table.stored(`ChatMessage.${kept}`);
  const forged = await former.run(async (data) => (await ChatMessage.create(data)).id, { type, system, flags });

  const gm2 = await table.seat("GM2");
  await writerIdle(b);
  expect([kept, changed, forged].map((id) => authorOf(table, id))).toEqual(["GM2", "GM", "GM"].map(userId));
  for (const id of [changed, forged]) {
    for (const seat of [b, gm2]) await expect(cardOn(seat, id)).toContainText(UNTRUSTED);
    expect(await request(b, draw(id))).toMatchObject({ reason: { key: "refusal.untrustedCard" } });
  }
  await control(cardOn(gm2, kept), "draw").click();
  await expect(draws(cardOn(b, kept))).toHaveCount(1);
});

test("the cards of a GM who was demoted before the update come back at another GM's word", async ({ table }) => {
  const world = oldWorld();
  table.load(withGMDemoted(world));
  const [gm2, a] = await table.seats("GM2", "A");
  const id = oldBag(world);
  await expect(cardOn(a, id)).toHaveText(`${UNTRUSTED}, so it cannot be played.`);
  await button(cardOn(gm2, id), "Keep the cards of GM").click();
  await answer(gm2, "could have changed 14 cards");
  await caughtUp(gm2, a);
  await expect(a.page.locator("#chat")).not.toContainText(UNTRUSTED);
  await control(cardOn(a, id), "draw").click();
  await expect(draws(cardOn(a, id))).toHaveCount(2);
});
