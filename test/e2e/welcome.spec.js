import AxeBuilder from "@axe-core/playwright";
import { languageStrings } from "../../tools/build/assets.ts";
import { expect, GENERATIONS, test, userId } from "./support/table.js";
import { enter, middleOf } from "./support/wulfach.js";

const NEW_WORLD = { Setting: [] };
const cardOn = (seat) => seat.messages.filter({ has: seat.page.locator(".wez-welcome-steps") });
const castButton = (seat) => cardOn(seat).locator("[data-wez-action=makeCast]");
const namesIn = (table) => table.dump().Actor.map(({ name }) => name);
const isWelcomed = (table) => table.dump().Setting.some(({ _id }) => _id === "wulfach-ez.welcomed");

/** A card can be opened only after the writer has done all its start-up work. */
async function afterStartUp(seat) {
  await seat.chat("/pool Tr # Proof of a writer");
  await expect(seat.card("Proof of a writer")).toBeVisible();
}

test.beforeEach(({ table }) => table.load(NEW_WORLD));

for (const generation of GENERATIONS) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("a new world gets one card, for GMs only, and none after the log is cleared", async ({ table }) => {
      const [a, ...gms] = await table.seats("A", "GM", "GM", "GM2");
      for (const gm of gms) await expect(cardOn(gm)).toHaveCount(1);
      await afterStartUp(a);
      const welcomes = () => table.dump().ChatMessage.filter(({ type }) => type === "welcome");
      expect(welcomes()).toMatchObject([{ whisper: [userId("GM"), userId("GM2")] }]);
      await expect(a.messages).toHaveCount(1);

      const [gm, ...others] = gms;
      await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
      for (const other of others) await other.leave();
      await gm.reload();
      await afterStartUp(gm);
      expect(welcomes()).toEqual([]);
    });

    test("the card takes a GM from an empty world to a first conflict", async ({ table }) => {
      const [gm, gm2] = await table.seats("GM", "GM2");
      await expect(cardOn(gm)).toContainText("/pool Tr+2");
      // The second click comes before the server has stored the first.
      table.delay(300);
      await cardOn(gm).getByRole("button", { name: "Wulfach" }).click();
      await castButton(gm).click();
      await expect(cardOn(gm2).getByRole("button", { pressed: true })).toHaveText("Wulfach");
      await expect(cardOn(gm2)).not.toContainText("/pool");
      await expect.poll(() => gm.notifications()).toEqual(["7 example actors were created. See the Actors tab."]);
      table.delay(0);
      expect(await gm.run(() => game.settings.get("wulfach-ez", "games"))).toBe("wulfach");

      await gm.window("Adelheid").getByRole("button", { name: "Start a conflict" }).click();
      await enter(middleOf(gm).getByLabel("Someone else"), "Veit");
      await middleOf(gm).getByRole("button", { name: "Open the conflict" }).click();
      await expect(gm2.card("Adelheid")).toContainText("Veit");
    });
  });
}

test("a writer that stopped after posting the card is not followed by a second", async ({ table }) => {
  const gm = await table.seat("GM");
  await expect.poll(() => isWelcomed(table)).toBe(true);
  await gm.leave();
  table.load({ ...table.dump(), ...NEW_WORLD });
  const next = await table.seat("GM2");
  await expect.poll(() => isWelcomed(table)).toBe(true);
  await expect(cardOn(next)).toHaveCount(1);
});

test("two GMs who click at once, and twice, make one cast", async ({ table }) => {
  const [gm, gm2] = await Promise.all([table.seat("GM"), table.seat("GM2", { language: "it" })]);
  await expect(cardOn(gm2)).toBeVisible();
  table.delay(1000);
  await Promise.all(
    [gm, gm2].map(async (seat) => {
      await castButton(seat).click();
      await castButton(seat).click();
    }),
  );
  await expect.poll(() => gm.notifications()).toContain("The example cast is already in the Actors tab.");
  await expect.poll(() => gm2.notifications()).toContain("I personaggi d’esempio sono già tra gli Attori.");
  expect(namesIn(table)).toHaveLength(12);
});

test("the cast comes in the GM's language, and a later click adds only who is missing", async ({ table }) => {
  const [gm, a] = await Promise.all([table.seat("GM", { language: "pl" }), table.seat("A")]);
  await cardOn(gm).getByRole("button", { name: "EZ", exact: true }).click();
  await castButton(gm).click();
  await expect
    .poll(() => namesIn(table))
    .toEqual(["Iga Sowa", "Nico Ferri", "Strażniczka", "Latarnicy", "Zatopione archiwum"]);
  const [iga, nico] = table.dump().Actor.map(({ _id }) => `Actor.${_id}`);
  expect(table.stored(iga)).toMatchObject({
    folder: table.dump().Folder[0]._id,
    items: [{ name: "Zna się na zamkach" }, {}, {}],
  });
  await a.showTab("Actors");
  await expect(a.entry(iga)).toBeAttached();

  await gm.update(iga, { name: "Moja Iga" });
  await gm.delete(nico);
  await gm.closeWindows();
  await castButton(gm).click();
  await expect.poll(() => gm.notifications()).toContain("Utworzono 1 przykładowego aktora. Zobacz zakładkę Aktorzy.");
  expect([iga, nico].map((uuid) => table.stored(uuid).name)).toEqual(["Moja Iga", "Nico Ferri"]);
});

test("a compendium that has lost its actors is reported", async ({ table }) => {
  const gm = await table.seat("GM");
  await gm.page.route("**/packs/cast-en.json", (route) => route.fulfill({ json: [] }));
  await castButton(gm).click();
  await expect.poll(() => gm.notifications()).toEqual([expect.stringContaining("could not be copied")]);
});

for (const language of ["en", "it", "pl"]) {
  test(`the card fits the sidebar, passes axe and names real buttons (${language})`, async ({ table }) => {
    const gm = await table.seat("GM", { language });
    const card = cardOn(gm).locator(".wez-card");
    await expect(card).toBeVisible();
    expect(await card.evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
    expect((await new AxeBuilder({ page: gm.page }).include("#chat .wez-card").analyze()).violations).toEqual([]);
    const quoted = (await card.innerText()).match(/(?<=[“«„])[^”»]+/g);
    expect(quoted).toHaveLength(3);
    for (const label of quoted) expect(JSON.stringify(languageStrings(language))).toContain(`:"${label}"`);
  });
}
