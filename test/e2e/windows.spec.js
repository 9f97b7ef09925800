import { actor, bagWithX, button, cast, gather, item, itemNames, uuidOf } from "./support/evening.js";
import { traitRow } from "./support/ez-board.js";
import { expect, GENERATIONS, test } from "./support/table.js";

async function menuOf(row) {
  await row.click({ button: "right", position: { x: 8, y: 8 } });
  return row.page().getByRole("menuitem");
}

for (const generation of GENERATIONS) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("an item's menu shows it in the chat, and deletes it only for an owner", async ({ table }) => {
      const [gm, a, b] = await gather(table, "GM", "A", "B");
      const seen = traitRow(await b.openSheet(uuidOf("Ada")), "Quick");
      await expect(await menuOf(seen)).toHaveText(["Show in chat", "Open"]);
      await b.page.getByRole("menuitem", { name: "Show in chat" }).click();
      await expect(a.card()).toContainText("Quick");

      const song = (await a.openSheet(uuidOf("Greta"))).locator("[data-trait]").first();
      await a.pickFromMenu(song, "Delete");
      await a.page.locator(".dialog [data-action=yes]").click();
      await expect.poll(() => itemNames(table, "Greta")).toEqual([]);

      const rope = await gm.createItem({ type: "aspect", name: "A long rope" });
      await gm.showTab("Items");
      await gm.pickFromMenu(gm.entry(rope), "Show in chat");
      await expect(a.card()).toContainText("A long rope");
    });
  });
}

test("a trait whose value is hidden has no menu for a player", async ({ table }) => {
  table.load({
    Actor: [actor("Ada", "character", "A", {}, [item("track", "Curse", { hidden: "value" }), item("aspect", "Quick")])],
  });
  const sheet = await (await table.seat("A")).openSheet(uuidOf("Ada"));
  await expect(await menuOf(traitRow(sheet, "Curse"))).toHaveCount(0);
  await expect(await menuOf(traitRow(sheet, "Quick"))).toHaveCount(3);
});

test("a popped-out card that is taller than the screen scrolls to its last button", async ({ table }) => {
  table.load({ Actor: cast() });
  const [gm, a] = await Promise.all([table.seat("GM"), table.seat("A", { fontSize: 32 })]);
  await bagWithX(table, gm, a, { goal: "Cross the yard unseen, ".repeat(8) });
  await a.card().getByRole("button", { name: "Pop out message" }).click();
  const popout = a.page.locator(".chat-popout");
  const last = popout.getByText("History");
  await expect(popout.locator(".wez-card")).toHaveCSS("font-size", "30px");
  await expect(last).not.toBeInViewport();
  await popout.locator(".window-content").hover();
  await a.page.mouse.wheel(0, 5000);
  await expect(last).toBeInViewport();
});

test("an actor or item that is not stored, and so has no UUID, can be looked at", async ({ table }) => {
  const [gm] = await table.seats("GM");
  const previews = [
    ...["villager", "villageNpc", "character"].map((type) => ["Actor", type]),
    ...["consequence", "track"].map((type) => ["Item", type]),
  ];
  for (const preview of previews) {
    await gm.run(async ([kind, type]) => {
      await new CONFIG[kind].documentClass({ type, name: "Preview" }).sheet.render({ force: true });
    }, preview);
    await expect(gm.window("Preview").locator(".wez-page")).toBeVisible();
    await button(gm.window("Preview"), "Close window").click();
  }
});
