import { button } from "./support/evening.js";
import { builderOf, draw, more, rows, spend, trait, unfold } from "./support/ez-bag.js";
import { expect, test } from "./support/table.js";
import { answer } from "./support/wulfach.js";

test("E22 E34 a GM tidies up after a bag: a lapsed aspect, a second use of a draw, a stop from the tracker", async ({
  table,
}) => {
  const [gm, a] = await table.seats("GM", "A");
  const ada = await gm.createActor({ name: "Ada", type: "character", owners: ["A"] });
  const quick = await gm.createItem(trait("aspect", "Quick"), ada);
  await gm.createItem(trait("track", "Wounds"), ada);
  await button(await a.openSheet(ada), "Start a conflict").click();
  await button(builderOf(a), "For: Quick").click();
  await button(builderOf(a), "Open the bag").click();
  await a.closeWindows();
  const [hers, his] = [a.card("Ada"), gm.card("Ada")];
  await draw(gm, hers, "X V");

  await gm.update(quick, { system: { disabled: "scene" } });
  await expect(his).toContainText("“Quick” no longer counts");
  await expect(hers).not.toContainText("no longer counts");
  await button(await more(his), /^Amend/).click();
  await expect(button(builderOf(gm), "New bag")).toHaveAttribute("data-tooltip-text", /6V 3Vy 8X$/);
  await gm.closeWindows();

  await button(await gm.openTracker("ez"), "Stop").click();
  await expect(button(hers, "Draw")).toHaveCount(0);
  const wounds = () => table.stored(ada).items[1].system.value;
  const raise = (tray) => tray.locator(`[data-wez-move*='"raise"']`).click();
  await raise(await spend(hers, 0));
  await expect.poll(wounds).toBe(1);
  await raise(await unfold(rows(his).first(), "Note"));
  await answer(gm, "Override this rule?");
  await expect.poll(wounds).toBe(2);
});

test("E30 E31 a fate bag with no V shows what its first swap would buy", async ({ table }) => {
  const [, a] = await table.seats("GM", "A");
  await a.chat("/fate");
  await builderOf(a).getByLabel("Notation").fill("16X");
  await expect(
    builderOf(a)
      .getByRole("row", { name: /^Failure/ })
      .first(),
  ).toHaveText(/100%\s*81%/);
});
