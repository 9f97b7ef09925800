import { button } from "./support/evening.js";
import { builderOf, draw, expectBag, more, rows, trait, unfold } from "./support/ez-bag.js";
import { expect, GENERATIONS, test } from "./support/table.js";

test("E1 E2 E3 E5 E6 E7 buttons and notation build the same bag", async ({ table }) => {
  const [gm, a] = await table.seats("GM", "A");
  const items = [trait("status", "Angry", { blocks: "parley" }), trait("aspect", "Quick", { disabled: "scene" })];
  await gm.createActor({ name: "Ada", type: "character", owners: ["A"], items });
  await gm.createActor({ name: "Boss", type: "npc", ownership: { default: 1 }, items: [trait("aspect", "Armoured")] });
  await gm.createActor({ name: "Villain to come", type: "npc" });
  await a.chat("/pool");
  const builder = builderOf(a);
  const notation = builder.getByLabel("Notation");
  const click = async (name, tokens) => {
    await button(builder, name).click();
    await expectBag(builder, tokens);
  };
  await expect(builder).toContainText("“Angry” blocks: parley");
  await expect(button(builder, "For: Quick")).toBeDisabled();
  await expect(builder.getByLabel("Opponent").locator("option")).toHaveText(["Nobody in particular", "Boss"]);

  await click("One more disadvantage", "3V 3Vy 11X");
  await expect(builder).toContainText("Hard, 1 disadvantage: Extreme + 3Vy");
  await click("3", "3V 3Vr 3Vy 11X");
  await click("Enables", "3V 3Vr 3Vy 3Vb 10X 1Xb 3Ob");
  await expect(notation).toHaveValue("TrM+3 + 1 disadvantage");
  await click("Boosts", "6V 3Vr 3Vy 3Vb 7X 1Xb 3Ob");
  await builder.getByLabel("Goal").fill("Talk");
  await notation.fill("trudny + 2 przewagi # Duel");
  await expect(builder.getByLabel("Goal")).toHaveValue("Duel");
  await expectBag(builder, "9V 5X");
  await expect(button(builder, "None")).toHaveAttribute("aria-pressed", "true");
  await click("Heroic", "3V 11X");
  await click("One more advantage", "3V 3Vy 11X");
  await expect(notation).toHaveValue("Hr + 3 advantages");

  await builder.getByLabel("Opponent").selectOption({ label: "Boss" });
  await click("Against: Armoured", "3V 11X");
  for (const tokens of ["3V 3Vy 11X", "6V 8X", "9V 5X", "3V 11X"]) await click("For: Angry", tokens);
  await builder.getByLabel("Support").selectOption("step");
  await expectBag(builder, "6V 8X");
  await builder.getByLabel("Who draws").selectOption("");
  await expect(builder).not.toContainText("Angry");
  await button(builder, "Open the bag").click();
  await expectBag(gm.card("A against Boss"), "6V 8X");
});

test("E8 E9 E11 E13 the builder adds limiters, anomalies and coloured groups", async ({ table }) => {
  const [gm] = await table.seats("GM");
  await gm.chat("/pool # Sneak in");
  const builder = builderOf(gm);
  const tray = await unfold(builder, "Limiters");
  const add = async (label, text, name, tokens) => {
    await tray.getByRole("textbox", { name: label }).fill(text);
    await button(tray, name).click();
    await expectBag(builder, tokens);
  };
  await tray.getByLabel("Power").selectOption("2");
  await add("A circumstance", "I stay unseen", "Limiter", "3V 11X");
  await add("A circumstance", "It is dark", "Advantage", "3V 3Vy 11X");
  await add("A circumstance", "Dogs", "Disadvantage", "3V 11X");
  await tray.getByLabel("They go back").check();
  await add("The event that it fires", "A rift opens", "+1Ob", "3V 11X 1Ob");
  await add("What they mean", "Civilians", "Recolour X", "3V 8X 3Xg 1Ob");
  await add("What they mean", "A clue", "Add V", "3V 3Vg 8X 3Xg 1Ob");
  await button(tray, "The opposition").click();
  await button(builder, "Open the bag").click();

  const card = gm.card("Sneak in");
  await expect(card).toContainText("No X can touch this: I stay unseen");
  await draw(gm, card, "Xg Ob Or");
  await expect(rows(card)).toContainText([/X1: warning\s+Civilians/, /A rift opens\s+It goes back/, /X2: disaster/]);
  await expectBag(card, "3V 3Vg 8X 2Xg 2Or 1Ob");
});

test("E27 E28 two players share a bag, by command or from the builder", async ({ table }) => {
  const [gm, a, b] = await table.seats("GM", "A", "B");
  await gm.createActor({ name: "Ada", type: "character", owners: ["A"] });
  await gm.createActor({ name: "Bo", type: "character", owners: ["B"] });
  await a.chat("/pvp");
  await builderOf(a).getByLabel("Opponent").selectOption({ label: "Bo" });
  await button(builderOf(a), "Bo").click();
  await button(builderOf(a), "Open the bag").click();
  await expectBag(b.card(), "8V 8X 1Xr");
  await draw(gm, b.card(), "Xr");
  await expect(rows(a.card())).toContainText(["Bo (1)"]);

  await a.chat("/pvp ada vs Bo + 3 advantages # Who drives");
  await expectBag(b.card("Who drives"), "11V 3Vy 5X");
  await a.chat("/pvp # Who pays");
  await button(b.card("Who pays"), "Play as: Second player").click();
  await expect(a.card("Who pays").locator(".wez-bag-owners li")).toHaveText(["Ada", "Bo"]);
});

test("E29 E30 E31 a fate bag is labelled, swapped and drawn", async ({ table }) => {
  const [gm, a] = await table.seats("GM", "A");
  await gm.chat("/pool");
  const builder = builderOf(gm);
  await button(builder, "Fate").click();
  await button(builder, "Several options").click();
  await builder.getByLabel("What Or stands for").pressSequentially("Go to war", { delay: 10 });
  await button(builder, "Open the fate bag").click();
  await expect(a.card()).toContainText("Or Go to war");
  await expect(a.card().locator(".wez-card button")).toHaveCount(0);

  const card = gm.card();
  const tray = await more(card);
  await tray.getByLabel("What Og stands for").fill("Surrender");
  await button(tray, "Label").last().click();
  await card.getByLabel("Take out").selectOption({ label: "Og: Surrender" });
  await card.getByLabel("Put in").selectOption({ label: "Or: Go to war" });
  await card.getByLabel("Why").fill("A fiery speech");
  await button(card, "Swap").click();
  await expectBag(a.card(), "4O 4Or 3Oy 1Og 4Ov");
  await expect(a.card().getByRole("list", { name: "Swaps" })).toHaveText("Og → Or: A fiery speech");
  await gm.loadDice(9, 9, 9, 1, 1);
  await button(tray, "Draw five").click();
  await expect(a.card()).toContainText("Fate chooses Or: Go to war");

  await gm.chat("/pool 2O 2Og # The weather");
  await expect(gm.card("The weather")).toContainText("A fate bag usually has 16 tokens.");
  await button(await more(gm.card()), "Put it away").click();
  await expect(a.card()).toContainText("Put away, with no draw");
});

for (const generation of GENERATIONS) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("a prepared bag is a button in a journal or on a sheet, and goes to the hotbar", async ({ table }) => {
      const [gm, a] = await table.seats("GM", "A");
      const items = [trait("track", "Thirst", { kind: "ruin" })];
      const notes = "[[/fate 4V 12X]]{The jury}";
      const ada = await gm.createActor({ name: "Ada", type: "character", owners: ["A"], items, system: { notes } });
      const journal = await gm.run(async () => {
        const content = '<p>Try [[/pool Ex+2]]{Outfly the "patrol" &lt;i&gt;}</p>';
        const pages = [{ name: "Chase", type: "text", text: { content } }];
        return (await JournalEntry.create({ name: "Plans", pages, ownership: { default: 2 } })).uuid;
      });
      const slot = (number) => a.page.locator(`[data-slot="${number}"]`);

      const prepared = button(await a.openSheet(journal), /Ex\+2/);
      await (generation === 13 ? prepared.click() : prepared.press("Enter"));
      await expectBag(a.card('Outfly the "patrol" <i>'), "3V 2Vr 11X 3Ov");
      await a.drag(prepared, slot(1));
      await a.closeWindows();
      await a.page.getByRole("button", { name: 'Outfly the "patrol" <i>' }).click();
      await expect(a.messages.filter({ hasText: "Outfly" })).toHaveCount(2);

      await button(await a.openSheet(ada), /The jury/).click();
      await expectBag(a.card("The jury"), "4V 12X");
      await a.closeWindows();

      await a.chat("/pool # Bite");
      await button(builderOf(a), "Typical").click();
      await a.drag(builderOf(a).getByText("Tp", { exact: true }), slot(2));
      await a.closeWindows();
      await a.page.getByRole("button", { name: "Bite" }).click();
      await expectBag(a.card("Bite"), "9V 5X 3Ov");
    });
  });
}
