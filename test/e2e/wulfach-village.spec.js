import { button } from "./support/evening.js";
import { expect, test } from "./support/table.js";
import { answer, consequence, facesOn, innocence, roll, scores } from "./support/wulfach.js";

async function enter(input, text) {
  await input.fill(text);
  await input.press("Enter");
}

test("W4 W5 W6 W7 W21 W22 the werewolf's player makes an NPC from the conflict dialog, and plays it", async ({
  table,
}) => {
  const [gm, a, wolf] = await table.seats("GM", "A", "D");
  await gm.createActor({ name: "Greta", type: "villager", items: [innocence("Her uncle")], owners: ["A"] });
  await gm.createActor({ name: "The beast", type: "werewolf", owners: ["D"] });
  await button(await wolf.openTracker("wulfach"), "Start a conflict").click();
  const plan = wolf.window("New conflict");
  await button(plan, "New NPC").click();
  const form = wolf.window("New NPC");
  await form.getByLabel("Name", { exact: true }).fill("Hans");
  await form.getByLabel("Role in the village").fill("Smith");
  await form.getByLabel("Lycanthropy").fill("2");
  await expect(form.locator(".wez-warning")).toHaveText("Points: 4 of 3");
  await form.getByLabel("Fear").fill("0");
  await expect(form.locator(".wez-warning")).toHaveCount(0);
  await form.getByLabel("Body or arms").fill("Strong as an ox");
  await form.getByLabel("Born of an innocence").selectOption("Her uncle (Greta)");
  await enter(form.getByLabel("Starting consequence"), "Drinks");
  await expect(button(plan, /Hans Smith/)).toHaveAttribute("aria-pressed", "true");

  await plan.getByLabel("Who wants it").selectOption("Hans");
  await button(plan, /^Greta/).click();
  await button(plan, "Open the conflict").click();
  const card = wolf.card("Hans against Greta");
  await roll(gm, card, "Lycanthropy", [3, 2, 1]);
  await roll(gm, a.card(), "Fear", [6]);
  await a.card().getByText("What Greta has left").click();
  await expect(button(a.card(), /^Drinks/)).toBeDisabled();
  await a.card().getByLabel("Describe it").fill("She waits for");
  await gm.loadDice(4, 5);
  await button(card, /^Strong as an ox \+1 die/).click();
  await expect(button(a.card(), "Pass")).toBeVisible();
  await expect(a.card().getByLabel("Describe it")).toHaveValue("She waits for");
  await expect(a.card().getByLabel("Describe it")).toBeFocused();
  await button(a.card(), "Pass").click();
  await expect(card).toContainText("Greta lets the dice stand.");
  await button(card, /^Humble reroll the 1/).click();
  await expect.poll(() => facesOn(card, "Hans")).toEqual([5, 4, 3, 2]);

  await button(card, /^Hans$/).click();
  const sheet = wolf.window("Hans");
  await expect(sheet).toContainText(/Cannot be killed.*Her uncle.*Drinks.*until it is used/s);
  await sheet.getByLabel("Born of an innocence").selectOption("No");
  await expect(sheet).not.toContainText("Cannot be killed");
});

test("items sort by dragging and copy from one sheet to another", async ({ table }) => {
  const gm = await table.seat("GM");
  const items = [innocence("Song"), innocence("Doll"), consequence("Limp")].map((item, i) => ({
    ...item,
    sort: i * 100,
  }));
  const hers = await gm.openSheet(await gm.createActor({ name: "Greta", type: "villager", items }), { left: 0 });
  const row = (name) => hers.locator(".wf-item-name", { hasText: name });
  await gm.drag(row("Doll"), row("Song"));
  await expect(hers.locator(".wf-item-name")).toHaveText(["Doll", "Song", "Limp"]);
  const his = await gm.openSheet(await gm.createActor({ name: "Otto", type: "villager" }), { left: 490 });
  await gm.drag(row("Limp"), his.locator(".wf-scores-row"));
  await expect(his.locator(".wf-item-name")).toHaveText(["Limp"]);
  await gm.closeWindows();
  await button(await gm.openTracker("wulfach"), "Greta")
    .last()
    .click();
  await expect(gm.window("Greta")).toHaveCount(1);
});

test("W1 W2 a sheet saves each field, makes and edits items, and refuses a bad number", async ({ table }) => {
  const [gm, a] = await table.seats("GM", "A");
  const greta = await gm.createActor({ name: "Greta", type: "villager", owners: ["A"] });
  await button(await gm.openTracker("wulfach"), /Dusk falls/).click();
  const sheet = await a.openSheet(greta, { left: 0 });
  await expect(sheet).toContainText("Block 2");
  await enter(sheet.getByLabel("Fear"), "4");
  await enter(sheet.getByLabel("Reserve"), "2");
  await enter(sheet.getByLabel("Tokens to place"), "1");
  await enter(sheet.getByLabel("Lycanthropy"), "31");
  await expect.poll(() => a.notifications()).toEqual(["“Lycanthropy” needs a whole number from 0 to 30."]);
  await sheet.getByLabel("Notes").fill("Afraid of dogs");
  await sheet.getByLabel("New innocence").fill("Song");
  await button(sheet, "Add the innocence").click();
  await sheet.getByLabel("Duration").selectOption("Lasting");
  await enter(sheet.getByLabel("New consequence"), "Limp");
  await expect(sheet.locator(".wf-consequences")).toContainText("Lasting · gone in block 5");
  await sheet.getByLabel("Fate").selectOption("Death");
  const saved = { ...scores(1, 4, 1), reserve: 2, winnings: 1, notes: "Afraid of dogs", fate: "death" };
  await expect.poll(() => table.stored(greta).system).toMatchObject(saved);

  await button(sheet, "Edit “Song”").click();
  const song = a.window("Song");
  await enter(song.getByLabel("Dice when sacrificed"), "2");
  await enter(song.getByLabel("Tokens"), "8");
  await expect(sheet.locator(".wf-definitive")).toContainText("Song");
  await song.getByLabel("Lost").check();
  await expect.poll(() => table.stored(greta).items[0].system).toMatchObject({ dice: 2, tokens: 8, lost: true });

  await a.closeWindows();
  await button(await a.openSheet(greta, { left: 0 }), "Edit “Limp”").click();
  const limp = a.window("Limp");
  await limp.getByLabel("Duration").selectOption("Temporary");
  await enter(limp.getByLabel("Inflicted in block"), "1");
  await expect(limp).toContainText("gone in block 3");
  await limp.getByLabel("Time never removes it").check();
  await expect(limp).toContainText("until it is used");
  await limp.getByLabel("Spent").check();
  await a.closeWindows();
  await (await a.openSheet(greta)).getByText("Spent or ended").click();
  await button(sheet, "Delete “Limp”").click();
  await answer(a, "Delete “Limp”?");
  await expect.poll(() => table.stored(greta).items).toHaveLength(1);
});

test("W2 W4 W6 W38 an NPC from the sidebar starts with a consequence, takes no innocence and is killed outright", async ({
  table,
}) => {
  const [gm, wolf] = await table.seats("GM", "D");
  const werewolf = await gm.createActor({ name: "The beast", type: "werewolf", owners: ["D"] });
  const miller = await gm.createActor({ name: "Miller", type: "villageNpc" });
  for (let i = 0; i < 10; i += 1) await gm.createActor({ name: `Peasant ${i}`, type: "villageNpc" });
  const sheet = await gm.openSheet(miller, { left: 280 });
  await expect(sheet).toContainText("A slight weakness");
  await enter(sheet.getByLabel("Role in the village"), "Grinds the corn");
  await enter(sheet.getByLabel("Wealth or standing"), "Rich");
  await enter(sheet.getByLabel("Fear"), "2");
  await expect(sheet).toContainText(/3 dice.*this one has 4/s);
  await gm.showTab("Items");
  await gm.drag(gm.entry(await gm.createItem(innocence("Song"))), sheet);
  await expect.poll(() => gm.notifications()).toEqual(["Only a villager has innocences, and Miller is not one."]);

  await button(await wolf.openSheet(werewolf, { left: 0 }), "Kill outright").click();
  const dialog = wolf.window("Kill outright");
  await dialog.getByLabel("Search").fill("corn");
  await expect(dialog.locator(".wf-person")).toHaveCount(1);
  await button(dialog, /^Miller/).click();
  await answer(wolf, "Kill Miller outright?");
  await expect(gm.card()).toContainText("The beast kills Miller outright.");
  await expect(sheet).toContainText("Dead.");
  await button(wolf.window("The beast"), "New NPC").click();
  await button(wolf.window("New NPC"), "Create the NPC").click();
  await expect.poll(() => wolf.notifications()).toEqual(["“Name” cannot be empty."]);
});

test("W8 W31 W46 W47 the tracker moves time both ways, settles a tie and reaches open conflicts", async ({ table }) => {
  const [gm, a] = await table.seats("GM", "A");
  await gm.setSetting("firstBlock", "night");
  await gm.run(
    (items) => Actor.createDocuments(["Greta", "Otto"].map((name) => ({ name, type: "villager", items }))),
    [consequence("Cough")],
  );
  const [tracker, seen] = [await gm.openTracker("wulfach"), await a.openTracker("wulfach")];
  await expect(seen).toContainText(/Block 1\s+Night.*for the GM to pick/s);
  await button(tracker.locator(".wf-title").first(), "Otto").click();
  await answer(gm, "Choose Otto?");
  await expect(seen.locator(".wf-title").first()).toHaveText(/favourite\s+Otto\s*$/);

  await button(tracker, "Dawn breaks: block 2").click();
  await button(tracker, "Dusk falls: block 3").click();
  await expect(tracker.locator(".wf-sky")).toContainText("Block 3");
  await button(tracker, "Back a block").click();
  await expect(a.card()).toContainText("Greta again bears: Cough.");
  await expect(tracker.locator(".wf-sky")).toContainText("Block 2");
  await button(tracker, /^Epilogue/).click();
  await expect(seen.locator(".wf-sky")).toContainText("Epilogue");
  await button(tracker, "Leave the epilogue").click();
  await button(tracker, "New NPC").click();
  await enter(gm.window("New NPC").getByLabel("Name", { exact: true }), "Hans");
  await expect.poll(() => gm.notifications()).toEqual(["Hans has come to the village."]);

  const [greta, otto] = table.dump().Actor.map(({ _id }) => `Actor.${_id}`);
  await gm.run((goal) => game.system.api.startConflict(goal), "The well");
  await button(gm.window("New conflict"), /^Hans/).click();
  await button(gm.window("New conflict"), "Open the conflict").click();
  await button(seen, /The well/).click();
  await expect(a.window("Card")).toContainText("to roll");

  await gm.placeToken(greta);
  await gm.placeToken(await gm.createActor({ name: "The beast", type: "werewolf" }));
  await gm.placeToken(otto);
  const warnings = async () => (await gm.notifications()).slice(1).map((text) => text.split(",")[0]);
  await expect
    .poll(warnings)
    .toEqual(["Greta", "Otto"].map((name) => `${name} is among the two highest in Lycanthropy`));
});
