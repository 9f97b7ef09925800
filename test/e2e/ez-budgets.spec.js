import { button, item, itemUuid, uuidOf } from "./support/evening.js";
import * as ez from "./support/ez-board.js";
import { open, play } from "./support/moves.js";
import { expect, test } from "./support/table.js";

const { boardOf, ClickCounter, expectTokens, member, middleOf, storedTrait, traitButton } = ez;

/** Runs one task with a fresh counter, and holds it to its budget of clicks. */
function budget(title, most, task) {
  return test.step(`${title}: at most ${most}`, async () => {
    const counter = new ClickCounter();
    await task(counter);
    expect(counter.clicks).toBeLessThanOrEqual(most);
  });
}

test("a conflict keeps its budgets of clicks, with no scrolling, beside the open sidebar", async ({ table }) => {
  const [gm, a] = await ez.gatherAtVault(table, ["GM", "A"], { sidebar: "chat" });
  const [his, hers] = [middleOf(gm), middleOf(a)];
  await Promise.all([gm, a].map(ez.pressK));
  const [board, sidebar] = await Promise.all([boardOf(a), a.page.locator("#sidebar")].map((it) => it.boundingBox()));
  expect(board.x + board.width).toBeLessThanOrEqual(sidebar.x);
  expect(board.y + board.height).toBeLessThanOrEqual(768);

  await budget("a typed bag, then a draw", 1, async (counter) => {
    await a.chat("/pool Tr+2");
    await expectTokens(hers, "6V 2Vr 8X");
    await counter.click(button(hers, "Draw"));
    await expect(hers.locator(".wez-draw")).toHaveCount(1);
  });
  await button(hers, "Stop").click();
  await expect(button(hers, "Start another")).toBeVisible();

  await budget("E2 E5 E6 a bag against an NPC with four traits, discretion and support", 9, async (counter) => {
    await counter.click(button(boardOf(a), "A conflict against Enforcer"));
    await expect(hers.getByLabel("Goal")).toBeFocused();
    await counter.write(hers.getByLabel("Goal"), "Bring down the enforcer");
    for (const name of ["Steady hands", "Winded", "Armoured", "It is dark"])
      await counter.click(traitButton(boardOf(a), name));
    await counter.click(button(hers, "2"));
    await counter.choose(hers.getByLabel("Support"), "a little help, +1V");
    await expect(hers).toContainText("Armoured −1 against Mara Voss");
    await counter.click(button(hers, "Open the bag"));
    await expect(his).toContainText("Mara Voss against Enforcer");
    await expectTokens(his, "6V 1V 2Vr 8X");
  });

  await budget("E5 the GM sets discretion on the open bag", 1, async (counter) => {
    await counter.click(button(his, "3"));
    await expectTokens(hers, "6V 1V 3Vr 8X");
  });

  await ez.drawTokens(table, gm, hers, "V");
  await budget("say what a token means", 1, async (counter) => {
    await counter.write(hers.getByLabel("What happens?"), "The net holds");
    await a.page.keyboard.press("Enter");
    await expect(his.getByLabel("What happens?")).toHaveValue("The net holds");
  });

  await budget("E34 use a token on any trait of anyone present", 2, async (counter) => {
    await counter.click(traitButton(boardOf(a), "Agile"));
    await counter.click(button(member(a, "Enforcer"), "Enforcer: “Agile” off for now"));
    await expect.poll(() => storedTrait(table, "Enforcer", "Agile").disabled).toBe("conflict");
  });

  await budget("E19 stake a status, typed once, and apply it when the X falls", 3, async (counter) => {
    await counter.write(his.getByLabel("What would X1 cost?"), "Pinned");
    await counter.click(button(his, /^Mara Voss: Pinned/));
    await expect(hers).toContainText("X1 costs: Mara Voss: Pinned");
    await ez.drawTokens(table, gm, hers, "X");
    await counter.click(button(his, "Apply"));
    await expect(traitButton(member(a, "Mara Voss"), "Pinned")).toBeVisible();
  });

  await budget("E22 change the base in mid-bag", 2, async (counter) => {
    await counter.click(button(his, "Change the bag"));
    await counter.click(button(his, "Extreme"));
    await expectTokens(hers, "2V 1V 3Vr 10X");
  });
});

test("preparing keeps its budgets of clicks", async ({ table }) => {
  const [gm] = await ez.gatherAtVault(table, ["GM"], { story: { present: [] } });
  const board = await ez.pressK(gm);
  const { keyboard } = gm.page;

  await budget("E35 an NPC with a tag, two aspects, a faction and a track", 3, async (counter) => {
    const lines = [
      "Lookout",
      "Inherits: Blue Shirts",
      "Gang member (for good)",
      "Keen (strength)",
      "Bored (weakness)",
      "Nerve 2/2",
    ];
    await counter.write(board.getByLabel("Bring someone in"), lines.join("\n"));
    await keyboard.press("Enter");
    const traits = member(gm, "Lookout").locator(".wez-trait-text");
    await expect(traits).toHaveText(["Gang member", "Keen", "Bored", "Nerve", "Heavy gear"]);
    expect(storedTrait(table, "Lookout", "Gang member").scope).toBe("permanent");
    expect(storedTrait(table, "Lookout", "Nerve")).toMatchObject({ value: 2, max: 2 });
  });

  await budget("E36 a track with five bands", 2, async (counter) => {
    const bands = ["1-2 calm", "3-4 wary", "5-6 tense", "7-8 afraid", "9-10 broken"].map((band) => `  ${band}`);
    await counter.write(board.getByLabel("Add traits to Mara Voss"), ["Fear 0/10", ...bands].join("\n"));
    await keyboard.press("Enter");
    await expect.poll(() => storedTrait(table, "Mara Voss", "Fear")?.bands.length).toBe(5);
  });

  await budget("E38 six events in two lanes", 2, async (counter) => {
    await counter.click(button(board, "Events"));
    await expect(board.getByLabel("New events")).toBeFocused();
    await counter.write(
      board.getByLabel("New events"),
      "Gang:\n1: Scouts\n3: Digger\n5: Raid\nStorm:\n2: Rain\n4: Dark\n6: Flood",
    );
    await keyboard.press("Enter");
    await expect(board.locator(".wez-ruler tbody tr")).toHaveText([
      /Gang.*Scouts.*Digger.*Raid/s,
      /Storm.*Rain.*Dark.*Flood/s,
    ]);
  });
});

test("with eight draws, four actors and 30 traits, the card fits 600 px and the board keeps its buttons still", async ({
  table,
}) => {
  const actors = ez.vaultCast().filter(({ name }) => name !== "Teo Reyes");
  for (const holder of actors.filter(({ type }) => type !== "faction")) {
    while (holder.items.length < 8) holder.items.push(item("aspect", `${holder.items.length} of ${holder.name}`));
  }
  const [gm, a] = await ez.gatherAtVault(table, ["GM", "A"], { actors, sidebar: "chat" });
  const parts = ["Steady hands", "Winded"].map((name) => ({
    kind: "trait",
    item: itemUuid("Mara Voss", name),
    power: 1,
  }));
  const sides = { actor: uuidOf("Mara Voss"), opponent: uuidOf("Enforcer") };
  const id = await open(a, "pool", { base: "hard", parts, goal: "Bring down the enforcer", ...sides });
  const buttonsOf = (seat) =>
    Promise.all(["Draw", "Stop"].map((name) => middleOf(seat).getByRole("button", { name }).last().boundingBox()));
  await expect(button(middleOf(a), "Draw")).toBeVisible();
  const before = await buttonsOf(a);

  for (const [draw, code] of ["V", "X", "V", "X", "V", "V", "X", "V"].entries()) {
    await ez.loadToken(table, gm, code);
    await play(table, a, id, { type: "draw" });
    await play(table, a, id, { type: "use", draw, text: "She ducks under the cages and comes up behind him" });
  }
  for (const seat of [gm, a]) {
    const card = seat.card("Bring down").locator(".wez-card");
    for (const drawing of [card, middleOf(seat)])
      await expect(drawing.getByLabel("What happens?")).toHaveValue(/ducks/);
    await expect(card.locator(".wez-draw")).toHaveCount(8);
    expect((await card.boundingBox()).height, `${seat.name}'s card`).toBeLessThanOrEqual(600);
    for (const part of [".wez-title", ".wez-draw-latest .wez-token", ".wez-bag-front .wez-primary"]) {
      await expect(middleOf(seat).locator(part)).toBeInViewport({ ratio: 1 });
    }
  }
  expect(await buttonsOf(a)).toEqual(before);

  await a.run(() => foundry.applications.instances.get("wulfach-ez-board").setPosition({ width: 420 }));
  const columns = [".wez-board-centre", ".wez-board-left", ".wez-board-right"].map((part) => boardOf(a).locator(part));
  await expect
    .poll(async () => new Set(await Promise.all(columns.map(async (it) => (await it.boundingBox()).x))).size)
    .toBe(1);
  expect(
    await boardOf(a)
      .locator(".wez-board")
      .evaluate((it) => it.scrollWidth - it.clientWidth),
  ).toBe(0);
});
