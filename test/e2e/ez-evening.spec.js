import { button } from "./support/evening.js";
import { builderOf, draw, expectBag, more, rows, spend, trait } from "./support/ez-bag.js";
import { expect, test } from "./support/table.js";

const SECRETS = ["Undying heart", "The traitor strikes"];

/** Notes any secret that is ever in the page, in text or in an attribute, however briefly. */
function watchForSecrets(seat) {
  return seat.run((secrets) => {
    const seen = (globalThis.secretsSeen = new Set());
    const look = () =>
      secrets.forEach((secret) => document.documentElement.outerHTML.includes(secret) && seen.add(secret));
    new MutationObserver(look).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  }, SECRETS);
}

test("an evening of EZ with a GM and three players", async ({ table }) => {
  test.slow();
  const [gm, a, b, c] = await table.seats("GM", "A", "B", "C");
  await Promise.all([gm, a, b, c].map(watchForSecrets));
  const crew = await gm.createActor({
    name: "The crew",
    type: "faction",
    items: [trait("status", "Wanted", { scope: "permanent" })],
  });
  const lab = await gm.createActor({
    name: "The lab",
    type: "place",
    items: [trait("track", "Fire", { kind: "ruin" })],
  });
  const ada = await gm.createActor({ name: "Ada", type: "character", owners: ["A"], system: { sources: [crew] } });
  await gm.createActor({ name: "Bo", type: "character", owners: ["B"] });
  await gm.createActor({ name: "Cy", type: "character", owners: ["C"] });
  const aspects = [trait("aspect", "Armoured"), trait("aspect", SECRETS[0], { hidden: "all" })];
  const warden = await gm.createActor({ name: "Warden", type: "npc", ownership: { default: 2 }, items: aspects });
  const fire = () => table.stored(lab).items[0].system.value;

  await test.step("the GM sets the scene, and opens a fate bag for the evening", async () => {
    const tracker = await gm.openTracker("ez");
    await tracker.locator("[data-wez-field=place]").selectOption({ label: "The lab" });
    await tracker.locator("[data-wez-move*=setPlace]").click();
    const form = tracker.locator("[data-wez-form=addEvent]");
    await form.locator("[data-wez-field=name]").fill(SECRETS[1]);
    await form.locator("[data-wez-field=hidden]").check();
    await button(form, "Add").click();
    await expect(tracker).toContainText(SECRETS[1]);
    await gm.closeWindows();
    await gm.chat("/fate # Does the city forgive them?");
    await expectBag(c.card("forgive"), "8V 8X");
    await expect(await c.openTracker("ez")).toContainText("Does the city forgive them?");
    await expect(await b.openSheet(warden)).toContainText("Armoured");
  });

  const [card, his] = [a.card("Bring down the Warden"), gm.card("Bring down the Warden")];

  await test.step("E7 E12 E35 Ada builds a bag with magic, an inherited disadvantage and the lab's ruin", async () => {
    await button(await a.openSheet(ada), "Start a conflict").click();
    const builder = builderOf(a);
    await builder.getByLabel("Goal").fill("Bring down the Warden");
    await builder.getByLabel("Opponent").selectOption({ label: "Warden" });
    await builder.getByLabel("Notation").fill("Tr+2");
    await button(builder, "Boosts").click();
    await button(builder.getByRole("group", { name: "The crew" }), "Against: Wanted").click();
    await button(builder, "Against: Armoured").click();
    await button(builder, "Open the bag").click();
    await expectBag(card, "6V 2Vr 3Vb 7X 1Xb 3Ob 3Ov");
    await a.closeWindows();
  });

  await test.step("E22 the GM counts the boss's hidden aspect", async () => {
    await button(await more(his), "Amend or new bag…").click();
    await button(builderOf(gm), `Against: ${SECRETS[0]}`).click();
    await button(builderOf(gm), "Amend").click();
    await expectBag(card, "3V 2Vr 3Vy 3Vb 10X 1Xb 3Ob 3Ov");
    await expect(card).toContainText("Something hidden: 1 disadvantage");
  });

  await test.step("E12 E34 draws feed the fire and take the boss's armour", async () => {
    await draw(gm, card, "Vb Ov V Ov");
    await expect(rows(c.card("Bring down")).first()).toContainText("Magic: a far stronger success");
    await expect.poll(fire).toBe(2);
    await button(await spend(card, 2), "Disable “Armoured” for the scene").click();
    await expect(rows(his).nth(2).locator(".wez-draw-spent")).toContainText("for the scene");
    await button(await spend(his, 0), `Disable “${SECRETS[0]}” for now`).click();
    await expect(rows(his).first().locator(".wez-draw-spent")).toContainText(SECRETS[0]);
    await expectBag(card, "5V 2Vr 3Vy 2Vb 7X 1Xb 3Ob 3Ov");
  });

  await test.step("E22 Ada amends the bag, and hands it to Cy, who finishes", async () => {
    await button(await more(card), "Amend or new bag…").click();
    await button(builderOf(a), "Remove “Wanted: 1 disadvantage”").click();
    await button(builderOf(a), "Amend").click();
    await expectBag(card, "8V 2Vr 2Vb 4X 1Xb 3Ob 3Ov");
    await card.getByLabel("Who draws next").selectOption({ label: "Cy" });
    await button(card, "Hand the draw").click();
    await draw(gm, c.card("Bring down"), "V");
    await button(c.card("Bring down"), "Stop").click();
    await expect(card).toContainText("C stops.");
    await expect.poll(() => table.stored(warden).items.map(({ system }) => system.disabled)).toEqual(["scene", "none"]);
  });

  await test.step("E30 E39 the success sways fate, and time fills the ruin", async () => {
    await gm.card("forgive").getByLabel("Why").fill("The Warden is down");
    await button(gm.card("forgive"), "Swap").click();
    await expectBag(a.card("forgive"), "9V 7X");
    await button(await gm.openTracker("ez"), "Time +3").click();
    await expect.poll(fire).toBe(5);
    await expect(a.messages.filter({ hasText: "succumbs" })).toHaveCount(1);
    await expect(gm.card(SECRETS[1])).toBeVisible();
    await gm.closeWindows();
  });

  await test.step("E27 Bo and Cy quarrel", async () => {
    await b.chat("/pvp Bo vs Cy + 1 advantage # Who keeps the key");
    await expectBag(c.card("the key"), "8V 3Vy 8X 3Ov");
    await draw(gm, b.card("the key"), "X");
    await expect(rows(c.card("the key"))).toHaveCount(1);
    await draw(gm, c.card("the key"), "X");
    await expect(rows(a.card("the key"))).toContainText(["Cy (1)", "Cy (2)"]);
    await button(await more(b.card("the key")), "Concede").click();
    await expect(a.card("the key")).toContainText("Bo concedes.");
  });

  await test.step("E31 fate is drawn, and the evening is in the chronicle", async () => {
    await gm.loadDice(1, 1, 14);
    await button(gm.card("forgive"), "Draw three").click();
    await expect(b.card("forgive").locator(".wez-fate-result")).toHaveText("Success");
    const chronicle = () => JSON.stringify(table.dump().JournalEntry);
    await expect.poll(chronicle).toContain("X → V: The Warden is down");
    for (const passage of ["ExM+2+3Vy+3Ov", "TpM+2+3Ov", "Who keeps the key"]) expect(chronicle()).toContain(passage);
    for (const secret of SECRETS) expect(chronicle()).not.toContain(secret);
  });

  const seen = await Promise.all([gm, a, b, c].map((seat) => seat.run(() => [...globalThis.secretsSeen].sort())));
  expect(seen).toEqual([SECRETS.toSorted(), [], [], []]);
});
