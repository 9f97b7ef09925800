import { button } from "./support/evening.js";
import { builderOf, draw, expectBag, loadToken, more, rows, spend, trait, unfold } from "./support/ez-bag.js";
import { expect, GENERATIONS, test } from "./support/table.js";

const itemsOf = (table, uuid) => table.stored(uuid).items.map(({ name, system }) => ({ name, ...system }));

for (const generation of GENERATIONS) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("E14 E17 E18 a player plays a whole bag from their sheet, and an X becomes a status", async ({ table }) => {
      const [gm, a, b] = await table.seats("GM", "A", "B");
      const ada = await gm.createActor({
        name: "Ada",
        type: "character",
        owners: ["A"],
        items: [trait("aspect", "Locksmith")],
      });
      const sheet = await a.openSheet(ada);
      await button(sheet, "Start a conflict").click();
      const builder = builderOf(a);
      await builder.getByLabel("Goal").fill("Open the <b>door</b>");
      await button(builder, "2").click();
      await button(builder, "For: Locksmith").click();
      await expectBag(builder, "6V 2Vr 3Vy 8X");
      await button(builder, "Open the bag").click();
      await expect(builder).toHaveCount(0);

      const card = a.card("Open the <b>door</b>");
      await draw(gm, card, "Vr X");
      await a.reload();
      await draw(gm, card, "V");
      await expectBag(b.card(), "5V 1Vr 3Vy 7X");
      await expect(b.card().locator(".wez-draw-label")).toHaveText(["Success", "X1: warning", "Manifestation"]);
      await expect(b.card().locator(".wez-card button")).toHaveCount(0);

      const tray = await spend(card, 1);
      await tray.getByLabel("Name of the status").fill("Cut hand");
      await button(tray, "Give").click();
      await expect(await a.openSheet(ada)).toContainText("Cut hand");
      await button(card, "Stop").click();
      await expect(b.card()).toContainText("A stops.");
      await expect(button(card, "Draw")).toHaveCount(0);
    });

    test("E42 E45 a command opens a bag, and a malformed one points at its fault and keeps the text", async ({
      table,
    }) => {
      const [gm, a] = await table.seats("GM", "A");
      await a.chat("/pool  TR + 2 + 3ob # Climb");
      await expectBag(gm.card("Climb"), "6V 2Vr 8X 3Ob");
      await draw(gm, a.card(), "Ob");
      await button(a.card(), "Stop").click();
      await expect(gm.card()).toContainText("A stops.");

      await a.chat("/pool Tr+2+30b # Jump");
      const builder = builderOf(a);
      await expect(builder.locator("mark")).toHaveText("+30b");
      expect((await a.notifications()).at(-1)).toContain("Did you mean 3Ob?");
      await expect(button(builder, "Open the bag")).toBeDisabled();
      await expect(builder.getByLabel("Notation")).toHaveValue("Tr+2+30b");
      await expect(a.messages).toHaveCount(1);
      await builder.getByLabel("Notation").fill("Tr+2+3Ob");
      await builder.getByLabel("Notation").press("Enter");
      await expectBag(gm.card("Jump"), "6V 2Vr 8X 3Ob");
    });
  });
}

test("a bag is played by keyboard alone, and half-typed text outlasts another's move", async ({ table }) => {
  const [gm, a] = await table.seats("GM", "A");
  const { keyboard } = a.page;
  await a.chat("/pool");
  await expect(builderOf(a).getByLabel("Goal")).toBeFocused();
  await keyboard.type("Run");
  for (let i = 0; i < 3; i += 1) await keyboard.press("Tab");
  await keyboard.type("Ex+3", { delay: 20 });
  await expectBag(builderOf(a), "3V 3Vr 11X");
  await keyboard.press("Enter");
  await expect(a.card("Run").locator(".wez-card")).toBeFocused();
  for (let i = 0; i < 2; i += 1) await keyboard.press("Tab");
  await expect(button(a.card(), "Draw")).toBeFocused();

  const stake = (await more(gm.card())).getByLabel("Stake for X1");
  await stake.fill("They catch");
  for (const count of [1, 2]) {
    await loadToken(gm, a.card(), "V");
    await keyboard.press("Enter");
    await expect(rows(a.card())).toHaveCount(count);
    await expect(button(a.card(), "Draw")).toBeFocused();
  }
  await expect(a.page.locator(".wulfach-ez-live")).toContainText("A draws V. Manifestation.");
  await expect(rows(gm.card())).toHaveCount(2);
  await expect(stake).toHaveValue("They catch");
  await expect(stake).toBeFocused();
  await keyboard.press("Tab");
  await keyboard.press("Space");
  await expect(gm.card()).toContainText("A stops.");
});

test("E9 E11 E19 E20 E22 E26 the bag changes between draws", async ({ table }) => {
  test.slow();
  const [gm, a, b] = await table.seats("GM", "A", "B");
  await gm.createActor({ name: "Ada", type: "character", owners: ["A"] });
  await gm.createActor({ name: "Bo", type: "character", owners: ["B"] });
  await a.chat("/pool Tr+4 # Hold the gate");
  const [card, his] = [a.card("Hold the gate"), gm.card("Hold the gate")];
  await button(his, "Strike out “Discretion: +4Vr”").click();
  await expectBag(card, "6V 8X");
  await button(his, "Restore “Discretion: +4Vr”").click();
  await expectBag(card, "6V 4Vr 8X");

  await draw(gm, card, "X X");
  await expect(card).toContainText("the GM has not named its stake");
  await his.getByLabel("Stake for X3").fill("The gate falls");
  await button(his, "Name it").click();
  await expect(card.locator(".wez-bag-stake")).toContainText("The gate falls");
  await draw(gm, card, "X");
  await expect(rows(card).last()).toContainText("Stake: The gate falls");
  await expect(his).toContainText("Offer another ending");
  await expect(card).not.toContainText("Offer another ending");

  const tray = await more(his);
  const change = async (control, tokens) => {
    await control.click();
    for (const copy of [card, his]) await expectBag(copy, tokens);
  };
  await change(button(tray, "Manoeuvre +1Vg"), "6V 4Vr 1Vg 5X");
  await change(button(await more(card), "Desperate action"), "6V 4Vr 1Vg 5X 3Or");
  await tray.getByLabel("Colour", { exact: true }).selectOption("v");
  await tray.getByLabel("What they mean").fill("Out of fuel");
  await change(button(tray, "Add X"), "6V 4Vr 1Vg 5X 1Xv 3Or");
  await expect(card.locator(".wez-bag-legend")).toContainText("Xv Out of fuel");
  await tray.getByLabel("Which tokens").selectOption({ label: "X" });
  await change(button(tray, "Recolour"), "6V 4Vr 1Vg 4X 1Xg 1Xv 3Or");
  await tray.getByLabel("How many").fill("2");
  await change(button(tray, "Remove"), "4V 4Vr 1Vg 4X 1Xg 1Xv 3Or");
  await button(tray, "Close the X chain").click();
  await expect(button(card, "Draw")).toBeVisible();

  await button(card, "Amend or new bag…").click();
  await button(builderOf(a), "Extreme").click();
  await button(builderOf(a), "Remove “−2V”").click();
  await change(button(builderOf(a), "Amend"), "3V 4Vr 1Vg 7X 1Xg 1Xv 3Or");
  await button(card, "Amend or new bag…").click();
  await change(button(builderOf(a), "New bag"), "3V 4Vr 1Vg 10X 1Xg 1Xv 3Or");

  await button(card, "Hand the draw").click();
  await draw(gm, b.card("Hold the gate"), "Vr Vr Vr Vr");
  await expect(button(card, "Stop")).toHaveCount(0);
  await expect((await unfold(card, "Earlier draws")).locator(".wez-draw")).toHaveText([/X1: warning/]);
  await button(await more(b.card()), "Concede").click();
  await expect(card).toContainText("Bo concedes.");
  await button(b.card(), "Reopen").click();
  await expect(button(his, "Stop")).toBeVisible();
});

test("E17 E23 E24 E25 E33 E34 E37 draws are spent on the sheets and the story", async ({ table }) => {
  test.slow();
  const [gm, a] = await table.seats("GM", "A");
  const items = [trait("status", "Afraid"), trait("track", "Ammo", { kind: "potential", value: 3 })];
  const ada = await gm.createActor({ name: "Ada", type: "character", owners: ["A"], items });
  const boss = await gm.createActor({ name: "Boss", type: "npc", items: [trait("aspect", "Armoured")] });
  await a.target((await gm.placeToken(boss, { actorLink: true })).token);
  await a.chat("/pool Tp+4 # Fight");
  const [card, his] = [a.card("Fight"), gm.card("Fight")];
  const use = async (copy, index, name, words) => {
    const tray = await spend(copy, index);
    if (words) await tray.getByLabel("What happens").fill(words);
    const revision = await copy.locator(".wez-card").getAttribute("data-wez-revision");
    await button(tray, name).click();
    for (const each of [card, his])
      await expect(each.locator(".wez-card")).toHaveAttribute("data-wez-revision", String(Number(revision) + 1));
  };

  await draw(gm, card, "V V V");
  await use(card, 0, "Note it", "She gets a shot in");
  await use(his, 0, "Add a “but”", "The guards hear");
  await use(card, 0, "Lift “Afraid” for now");
  await use(card, 1, "Buy off: The guards hear");
  await use(card, 2, "Start a new chain", "Impress the crowd");
  await use(card, 2, "Disable “Armoured” for now");
  await expect(rows(card).first()).toContainText("She gets a shot in");
  await expect(rows(card).first().locator("s")).toHaveText("But: The guards hear");
  await expect(rows(card).nth(2)).toContainText(/Success\s+New goal: Impress the crowd/);
  await draw(gm, card, "V X X");
  await use(card, 3, "“Ammo” −1");
  await use(his, 4, "Longer: “Afraid” lasts for the session");
  await expect.poll(() => itemsOf(table, ada)).toMatchObject([{ lifted: "conflict", scope: "session" }, { value: 2 }]);
  expect(itemsOf(table, boss)).toMatchObject([{ disabled: "conflict" }]);

  const tray = await spend(his, 5);
  await tray.getByLabel("Name of the status").fill("Spare him");
  await tray.getByLabel("Status or compel").selectOption("extreme");
  await tray.getByLabel("Damage channel").selectOption("mental");
  await tray.getByLabel("How long it lasts").selectOption("permanent");
  await use(his, 5, "Give");
  await draw(gm, card, "X X X");
  await use(his, 6, "Fix the past", "He is her brother");
  await (await spend(his, 7)).getByLabel("Name of the status").fill("Marked");
  await rows(his).nth(7).getByLabel("Who gets it").selectOption({ label: "Boss" });
  await rows(his).nth(7).getByLabel("Hidden from players").check();
  await use(his, 7, "Give");
  await use(his, 8, "Break the conflict");
  await expect(card).toContainText("It was so all along: He is her brother");
  await expect(card).not.toContainText("Marked");
  await expect(button(card, "Reopen")).toHaveCount(0);
  await expect
    .poll(() => itemsOf(table, ada))
    .toMatchObject([{ lifted: "none" }, {}, { scope: "permanent", channel: "mental" }]);
  expect(itemsOf(table, boss)[1]).toMatchObject({ name: "Marked", hidden: "all" });

  await button(card, "Resist").click();
  await expectBag(a.card("Resisting “Spare him”"), "3V 11X");
  await expect(a.card()).toContainText("A second X forces obedience.");
});

test("E4 a bag that the GM opened for nobody is taken up, an automatic one is amended, and odds can be hidden", async ({
  table,
}) => {
  const [gm, a] = await table.seats("GM", "A");
  await gm.chat("/pool Tp + 2 advantages");
  await expect(a.card()).toContainText("Automatic: it succeeds, with no draw.");
  await button(gm.card(), "Amend").click();
  await builderOf(gm).getByLabel("Notation").fill("Tr+2");
  await button(builderOf(gm), "Amend").click();
  await button(a.card(), "Take the draw").click();
  await expect(a.card().getByRole("row", { name: /^Manifestation/ })).toHaveText(/50%\s*72%/);
  await gm.setSetting("showOdds", false);
  await expect(a.card()).not.toContainText("%");
  await draw(gm, a.card(), "V");
});
