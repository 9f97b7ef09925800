import { demoWorld } from "../../tools/table/demo.ts";
import { button, startingWith } from "../e2e/support/evening.js";
import * as ez from "../e2e/support/ez-board.js";
import { expect, test } from "../e2e/support/table.js";
import { boardOf, enter, middleOf, openAgainst, openBoard, roll } from "../e2e/support/wulfach.js";

// Takes the manual's pictures: npm run screenshots

test.use({ viewport: { width: 1440, height: 860 } });

async function shootBoard(seat, name) {
  await seat.page.mouse.move(0, 0);
  await seat.run(() => (document.activeElement.blur(), document.fonts.ready));
  await seat.page.waitForTimeout(1200);
  await boardOf(seat).screenshot({ path: `docs/images/${name}.png` });
}

test("Wulfach", async ({ table }) => {
  table.load(demoWorld());
  const [gm, ada] = await Promise.all([table.seat("GM"), table.seat("Ada", { theme: "light" })]);
  await enter((await openBoard(gm)).getByLabel("Bring someone in"), "Kunz the miller");
  await openBoard(ada);
  await openAgainst(ada, ["Kunz the miller"], "The miller's silence");
  const card = middleOf(ada);
  await card.getByLabel("Describe it").fill("Nobody has to know what you saw, Kunz.");
  await roll(gm, card, "Innocence", [6, 3, 2]);
  await card.getByLabel("Describe it").fill("He reaches for the flail on the wall.");
  await roll(gm, card, "Lycanthropy", [6, 4, 1]);
  await shootBoard(ada, "wulfach");
});

test("EZ", async ({ table }) => {
  const [gm] = await ez.gatherAtVault(table, ["GM"], { theme: "light" });
  const [mara, juno] = await Promise.all(
    ["A", "B"].map((name) => table.seat(name, { sidebar: "collapsed", theme: "dark" })),
  );
  await button(await ez.pressK(gm), "Events").click();
  await enter(
    boardOf(gm).getByLabel("New events"),
    "3: The shift changes\n5: The police arrive\n7: The traitor strikes (hidden)",
  );
  await expect(boardOf(gm).locator(".wez-event")).toHaveCount(3);
  await gm.page.keyboard.press("Escape");
  await button(boardOf(gm), "Time +1").click();

  await button(await ez.pressK(mara), "A conflict against Enforcer").click();
  for (const name of ["Steady hands", "Armoured"]) await ez.traitButton(boardOf(mara), name).click();
  await enter(middleOf(mara).getByLabel("Goal"), "Bring down the enforcer");
  await ez.traitButton(await ez.pressK(juno), "Knows the building").click();
  await button(boardOf(juno), "Help with this").click();
  await expect(middleOf(mara)).toContainText("Juno Park helps");

  await ez.drawTokens(table, gm, middleOf(mara), "V");
  await middleOf(mara).getByLabel("What happens?").fill("The net tears his plates off.");
  await button(middleOf(mara), "Enforcer: “Armoured” off for now").click();
  await middleOf(gm).getByLabel("What would X1 cost?").fill("Cracked visor");
  await button(middleOf(gm), startingWith("Mara Voss: Cracked visor")).click();
  await expect(button(middleOf(mara), "Counter")).toBeVisible();
  await shootBoard(gm, "board");
  await shootBoard(mara, "ez");
});
