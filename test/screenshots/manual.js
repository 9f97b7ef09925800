import { demoWorld, idFor } from "../../tools/table/demo.ts";
import { button } from "../e2e/support/evening.js";
import { test } from "../e2e/support/table.js";
import { boardOf, enter, middleOf, openAgainst, openBoard, roll } from "../e2e/support/wulfach.js";

// Takes the manual's pictures: npm run screenshots

const actor = (name) => `Actor.${idFor(name)}`;

test.use({ viewport: { width: 1440, height: 860 } });

async function shoot(seat, name, part = seat.page) {
  await seat.page.mouse.move(0, 0);
  await seat.run(() => (document.activeElement.blur(), document.fonts.ready));
  await seat.page.waitForTimeout(1200);
  await part.screenshot({ path: `docs/images/${name}.png` });
}

async function placeTracker(seat, gameId, position) {
  await seat.openTracker(gameId);
  await seat.run(
    (position) => void foundry.applications.instances.get("wulfach-ez-tracker").setPosition(position),
    position,
  );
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
  await shoot(ada, "wulfach", boardOf(ada));
});

test("EZ", async ({ table }) => {
  table.load(demoWorld());
  const [gm, bruno] = await Promise.all([table.seat("GM"), table.seat("Bruno", { theme: "dark" })]);
  await button(await gm.openTracker("ez"), "Time +2").click();
  await bruno.chat("/pool Tr+2 + magic # Breach the lab door");
  for (const [index, face] of [1, 15].entries()) {
    await gm.loadDice(face);
    await button(bruno.card("Breach"), /^Draw/).click();
    await bruno
      .card("Breach")
      .locator(`[data-wez-revision="${index + 1}"]`)
      .waitFor();
  }
  await bruno.openSheet(actor("Juno Park"), { left: 278, top: 44, width: 490, height: 750 });
  await placeTracker(bruno, "ez", { left: 776, top: 44, width: 356 });
  await shoot(bruno, "ez");
});
