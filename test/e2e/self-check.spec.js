import { filesIn } from "../../tools/build/assets.ts";
import { writerIdle } from "./support/moves.js";
import { expect, GENERATIONS, test } from "./support/table.js";

/** A run makes and draws some hundred documents, which takes long on a busy machine. */
const RUN_MS = 240_000;
test.describe.configure({ timeout: 2 * RUN_MS });

async function openSelfCheck(seat) {
  await seat.showTab("Settings");
  await seat.page.getByRole("button", { name: "Open the self-check" }).click();
  return seat.page.locator(".wez-self-check");
}

/** Runs it, and gives the checks that did not pass, by id. */
async function exceptions(window) {
  await window.locator("[data-wez-action=run]").click();
  await expect(window.locator("[data-verdict=waiting]").first()).toBeAttached();
  await window.locator("[data-wez-action=copy]").waitFor({ timeout: RUN_MS });
  const rows = await window
    .locator("[data-check]:not([data-verdict=pass])")
    .evaluateAll((all) =>
      all.map((row) => [row.dataset.check, `${row.dataset.verdict}: ${row.lastElementChild.textContent}`]),
    );
  return Object.fromEntries(rows);
}

const ALONE = { socket: "notRun: No other user is logged in.", whispers: "notRun: No player is logged in." };

/** A world in mid-play, where a careless bag or villager would change something. */
async function evening(table, gm, a) {
  const villager = { type: "villager", system: { scores: { fear: 0, lycanthropy: 0 } } };
  await gm.createActor({ ...villager, name: "Greta", owners: ["A"] });
  const items = [
    { type: "status", name: "Smoke", system: { scope: "conflict" } },
    ...["Fire", "Flood", "Rot"].map((name) => ({ type: "track", name, system: { kind: "ruin", aggressive: true } })),
  ];
  const place = await gm.createActor({ name: "Mill", type: "place", items });
  await gm.placeToken(place);
  await (await gm.openSheet(place)).locator("[data-wez-action=visit]").click();
  await gm.closeWindows();
  await a.chat("/fate # Will it rain?");
  await a.card().getByRole("button", { name: "Draw three" }).click();
  await expect.poll(() => table.dump().JournalEntry.length).toBe(1);
  await expect.poll(() => JSON.stringify(table.dump().Setting)).toContain("favourite");
}

for (const generation of GENERATIONS) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("the self-check passes, draws every template, and writes to nothing but its own", async ({ table }) => {
      const gm = await table.seat("GM");
      const a = await table.seat("A");
      await evening(table, gm, a);
      await gm.reload();
      await writerIdle(a);
      const before = table.dump();
      table.takeWrites();

      const window = await openSelfCheck(gm);
      expect(await exceptions(window)).toEqual({});

      expect(table.dump()).toEqual(before);
      const written = table.takeWrites().flatMap(({ parent, data }) => parent ?? data.map(({ _id }) => _id));
      expect(written.length).toBeGreaterThan(100);
      expect(written.filter((id) => !/SelfTest|selfCheckScratch/.test(id))).toEqual([]);
      const paths = await gm.run(() => [...globalThis.practiceTable.templates.keys()]);
      const undrawn = filesIn("templates", ".hbs").filter((name) => !paths.some((path) => path.endsWith(`/${name}`)));
      expect(undrawn).toEqual([]);
      await expect(gm.page.locator(".application")).toHaveCount(1);
      await expect(a.messages).toHaveCount(1);
      expect(await a.notifications()).toEqual([]);
    });
  });
}

test("only a GM has the self-check, and nobody downloads it until it is asked for", async ({ table }) => {
  const [gm, a] = await table.seats("GM", "A");
  const scripts = (seat) =>
    seat.run(async () => {
      const urls = performance.getEntriesByType("resource").map(({ name }) => name);
      const texts = urls.filter((url) => /systems.*\.js$/.test(url)).map(async (url) => (await fetch(url)).text());
      return (await Promise.all(texts)).join();
    });
  for (const seat of [gm, a])
    expect(await scripts(seat)).not.toMatch(/SelfTest|selfCheck\.found|wulfachDialogs|isListed:\w+,isReadable/);
  await a.showTab("Settings");
  await expect(a.page.getByRole("button", { name: "Open the tracker" })).toBeVisible();
  await expect(a.page.getByRole("button", { name: "Open the self-check" })).toHaveCount(0);

  table.takeWrites();
  await expect(await openSelfCheck(gm)).toContainText("In under a minute");
  expect(await scripts(gm)).toContain("SelfTest");
  expect(table.takeWrites()).toEqual([]);
});

test("the report names versions and modules, and is copied without the clipboard API", async ({ table }) => {
  const gm = await table.seat("GM");
  await gm.run(() => {
    game.modules.set("on", { id: "dice-so-nice", version: "5.1.0", active: true });
    game.modules.set("off", { id: "idle", version: "1.0.0", active: false });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  const window = await openSelfCheck(gm);
  expect(await exceptions(window)).toEqual(ALONE);
  await window.getByRole("button", { name: "Copy the report" }).click();
  await gm.chatBox.press("ControlOrMeta+v");
  const report = await gm.chatBoxText();
  expect(report).toMatch(/^Wulfach & EZ \d+\.\d+\.\d+ \(en\)\nFoundry 14 .*\nBrowser: .*Chrome\/\d+.*\n/);
  expect(report).toMatch(/\nActive modules: dice-so-nice 5\.1\.0\nPassed: \d+\. Failed: 0\. Not run: 2\.\n/);
  expect(report).toContain("\n✓ conflict\n");
  expect(report).toContain("\n– socket: No other user is logged in.\n");
});

test("each broken assumption fails its own check, and nothing is left behind", async ({ table }) => {
  const [gm, a] = await table.seats("GM", "A");
  await gm.run(() => {
    const { settings } = game;
    const { set } = settings;
    settings.set = (scope, key, value) => set(scope, key, { ...settings.get(scope, key), ...value });
    Roll.fromJSON = () => new Roll("1d6");
    const { _onDropItem } = foundry.applications.sheets.ActorSheetV2.prototype;
    foundry.applications.sheets.ActorSheetV2.prototype._onDropItem = function (...drop) {
      void this.actor.createEmbeddedDocuments("Item", [drop[1].toObject()]);
      return _onDropItem.apply(this, drop);
    };
    Hooks.once("createScene", () => console.warn("Scene#tokens is deprecated."));
  });
  await gm.page.addStyleTag({ content: ".application button { text-transform: uppercase !important }" });
  await a.run(() => Object.defineProperty(ChatMessage.prototype, "visible", { value: true }));
  const before = table.dump();

  expect(await exceptions(await openSelfCheck(gm))).toEqual({
    settings: expect.stringMatching(/^fail: game.settings.get gave {"gone":1/),
    dice: "fail: Roll.fromJSON → ConflictRoll is missing, or did not happen.",
    dropping: "fail: Actor#items.size gave [3,4] instead of [2,3].",
    whispers: "fail: ChatMessage#visible gave true instead of false.",
    styles: expect.stringContaining("text-transform: uppercase ≠ none"),
    console: expect.stringContaining("Scene#tokens is deprecated."),
  });
  expect(table.dump()).toEqual(before);
});

test("a check that hangs is given up, and what it made is removed", async ({ table }) => {
  const [gm] = await table.seats("GM");
  await gm.run(() => (Scene.prototype.createEmbeddedDocuments = () => new Promise(() => undefined)));
  const before = table.dump();
  const found = await exceptions(await openSelfCheck(gm));
  expect(found.tokens).toBe("fail: It did not finish in 20 s.");
  expect(found).not.toHaveProperty("cleanUp");
  expect(table.dump()).toEqual(before);
});

test("a socket that names the wrong sender is found out", async ({ table }) => {
  const [gm] = await table.seats("GM", "A");
  table.delay(({ direction, message }) => {
    if (direction === "to" && message.payload?.answer) message.userId = table.dump().User.at(-1)._id;
    return 0;
  });
  const wrong = expect.stringMatching(/^fail: game.socket.on: senderId gave/);
  expect(await exceptions(await openSelfCheck(gm))).toEqual({ socket: wrong, whispers: wrong });
});

test("a second GM's run goes through the writer, and clears up after a run that was cut short", async ({ table }) => {
  const [first, second] = await table.seats("GM", "GM2");
  const gm = (await first.run(() => game.user.isActiveGM)) ? second : first;
  const { Actor } = table.dump();
  await gm.run(() => {
    Hooks.on("createScene", () => location.reload());
  });
  const reloaded = gm.page.waitForEvent("load", { timeout: 60_000 });
  await (await openSelfCheck(gm)).getByRole("button", { name: "Start" }).click();
  await reloaded;
  await gm.ready();
  expect(table.dump().Scene).toHaveLength(1);

  expect(await exceptions(await openSelfCheck(gm))).toEqual({ whispers: ALONE.whispers });
  expect(table.dump()).toMatchObject({ Actor, Scene: [] });
});
