import { button } from "./support/evening.js";
import { trait as item } from "./support/ez-bag.js";
import { expect, test } from "./support/table.js";

const form = (tracker, name) => tracker.locator(`[data-wez-form=${name}]:visible`);
const clock = (tracker) => tracker.getByRole("heading", { name: /^Time/ });

async function addEvent(tracker, name, at, { hidden = false, lane } = {}) {
  const adding = form(tracker, "addEvent");
  await adding.getByLabel("New event").fill(name);
  await adding.getByLabel("At time").fill(String(at));
  await adding.getByLabel("Add it hidden").setChecked(hidden);
  if (lane) await adding.getByLabel("Lane").selectOption(lane);
  await button(adding, "Add").click();
  await expect(tracker.getByRole("listitem").filter({ hasText: name })).toBeVisible();
}

// Nothing here differs between the versions, and the tests below run on V14.
test.describe("V13", () => {
  test.use({ generation: 13 });

  test("E12 E39 one click moves every ruin and resource once, on tokens too, and can be undone", async ({ table }) => {
    const [gm, a] = await table.seats("GM", "A");
    const items = [item("track", "Hunger", { kind: "ruin", value: 3 })];
    const hero = await gm.createActor({ name: "Iria", type: "character", owners: ["A"], items });
    const oxygen = item("track", "Oxygen", { kind: "inevitable", value: 5 });
    const diver = await gm.createActor({ name: "Diver", type: "npc", items: [oxygen] });
    const [first, second] = [await gm.placeToken(diver), await gm.placeToken(diver)];
    await gm.update(`${second.actor}.Item.${table.stored(diver).items[0]._id}`, { system: { value: 4 } });
    const values = () =>
      Promise.all(
        [hero, diver, first.actor, second.actor].map(async (uuid) => (await gm.read(uuid)).items[0].system.value),
      );

    const [tracker, seen] = [await gm.openTracker("ez"), await a.openTracker("ez")];
    await addEvent(tracker, "Bells", 1);
    await addEvent(tracker, "Ambush", 2, { hidden: true });
    await button(tracker, "Time +3").click();
    await expect.poll(values).toEqual([5, 2, 2, 1]);
    await expect(tracker.getByRole("listitem").filter({ hasText: "Due" })).toHaveText([/Bells/, /Ambush/]);
    await expect(gm.card()).toContainText(/Bells.*Ambush.*Iria succumbs.*Oxygen/s);
    await expect(a.card()).toContainText(/Bells.*Iria succumbs/s);
    await expect(clock(seen)).toHaveText("Time 3");
    await expect(button(seen, "Time +1")).toHaveCount(0);
    expect(await a.page.content()).not.toMatch(/Ambush|Oxygen/);

    await button(tracker, "Undo").click();
    await expect.poll(values).toEqual([3, 5, 5, 4]);
    await expect(a.messages).toHaveCount(0);
  });
});

test("E38 events are put off, edited, hidden, revealed and deleted, in lanes", async ({ table }) => {
  const [gm, a] = await table.seats("GM", "A");
  const [tracker, seen] = [await gm.openTracker("ez"), await a.openTracker("ez")];
  const known = seen.locator(".wez-state-event:visible");
  await addEvent(tracker, "Bells", 1);
  await tracker.locator("summary", { hasText: "Lanes" }).click();
  await tracker.getByLabel("New lane").fill("Spies");
  await button(form(tracker, "addLane"), "Add").click();
  await addEvent(tracker, "Ambush", 3, { hidden: true, lane: "Spies" });
  await button(tracker, "Put off Bells").click();
  await expect(known).toHaveText([/2\s+Bells/]);
  expect(await a.page.content()).not.toMatch(/Ambush|Spies/);

  await button(tracker, "Reveal Ambush").click();
  await form(tracker, "lane").last().getByLabel("Lane").fill("Rivals");
  await button(form(tracker, "lane").last(), "Save").click();
  await expect(known).toHaveText([/Bells/, /3\s+Ambush\s+Rivals/]);
  await tracker.getByLabel("Edit “Bells”").click();
  const editing = form(tracker, "editEvent");
  await editing.getByLabel("Name").fill("Sirens");
  await editing.getByLabel("At time").fill("7");
  await editing.getByLabel("Lane").selectOption("Rivals");
  await button(editing, "Save").click();
  await button(tracker, "Hide Ambush").click();
  await expect(known).toHaveText([/7\s+Sirens/]);
  expect(await a.page.content()).not.toMatch(/Ambush/);

  await button(tracker, "Delete “Sirens”").click();
  await expect(seen).toContainText("Nothing is known to be coming.");
  await button(tracker, "Delete the lane Rivals and its events").click();
  await expect(tracker.locator(".wez-state-event")).toHaveCount(0);
});

test("E38 E40 short, long and very long actions, and one that lasts until time runs out", async ({ table }) => {
  const tracker = await (await table.seat("GM")).openTracker("ez");
  await addEvent(tracker, "Bells", 1);
  for (const count of ["1 action", "2 actions", "3 actions"]) {
    await button(tracker, "Short action").click();
    await expect(tracker).toContainText(`${count} since`);
  }
  await expect(tracker).toContainText("Is it time for +1?");
  const press = async (control, time) => {
    await control.click();
    await expect(clock(tracker)).toHaveText(`Time ${time}`);
  };
  await press(button(tracker, "Time +1"), 1);
  await press(button(tracker, "Time +2"), 3);
  await tracker.getByText("Past events").click();
  await expect(tracker.locator(".wez-state-event:visible")).toHaveText([/Bells/]);

  await tracker.getByText("Longer actions and the clock").click();
  await tracker.getByLabel("Very long action").fill("5");
  await press(button(tracker, "Advance"), 8);
  await tracker.getByLabel("Time runs out at").fill("12");
  await button(form(tracker, "deadline"), "Set").click();
  await press(button(tracker, "Until time runs out"), 12);
  await expect(tracker).toContainText("Time has run out");
  await button(tracker, "No deadline").click();
  await expect(tracker).not.toContainText("Time has run out");
  await tracker.getByLabel("Set the clock").fill("0");
  await press(button(form(tracker, "setTime"), "Set"), 0);
});

test("E40 players count their time apart, and the shared track advances by the longest", async ({ table }) => {
  const [gm, a] = await table.seats("GM", "A");
  await gm.createActor({ name: "Iria", type: "character", owners: ["A"] });
  await gm.createActor({ name: "Bartek", type: "character", owners: ["B"] });
  const [tracker, own] = [await gm.openTracker("ez"), await a.openTracker("ez")];
  await own.getByText("Acting apart").click();
  for (const steps of [1, 2, 3]) {
    await button(own, "One more step for Iria").click();
    await expect(button(tracker, `Come together: time +${steps}`)).toBeVisible();
  }
  await button(tracker, "One more step for Bartek").click();
  await expect(own).toContainText(/Bartek\s+\+1/);
  await expect(button(own, "One more step for Bartek")).toHaveCount(0);
  await button(own, "One step fewer for Iria").click();
  await button(tracker, "Come together: time +2").click();
  await expect(clock(own)).toHaveText("Time 2");
});

test("the present place is set from the tracker or its sheet, and players see what is not hidden of it", async ({
  table,
}) => {
  const [gm, a] = await table.seats("GM", "A");
  const items = [item("aspect", "Dark"), item("aspect", "Trapped", { hidden: "all" })];
  await gm.createActor({ name: "Mill", type: "place", items });
  const [tracker, seen] = [await gm.openTracker("ez"), await a.openTracker("ez")];
  await tracker.getByLabel("Present place").selectOption("Mill");
  await button(form(tracker, "place"), "Set").click();
  await expect(seen).toContainText(/Mill\s+Dark/);
  expect(await a.page.content()).not.toContain("Trapped");

  await button(tracker, "Edit “Mill”").click();
  await expect(gm.window("Mill")).toContainText("The present place");
  await gm.closeWindows();
  const port = await gm.openSheet(await gm.createActor({ name: "Port", type: "place" }));
  await button(port, "Set the scene here").click();
  await expect(seen.getByText("Port", { exact: true })).toBeVisible();
});

test("E33 E34 the end of a scene and of a session list what they cleared, in chat and in the chronicle", async ({
  table,
}) => {
  const [gm, a] = await table.seats("GM", "A");
  const items = [
    item("status", "Wet"),
    item("status", "Limping", { scope: "session" }),
    item("status", "Watched", { hidden: "all" }),
    item("aspect", "Nimble", { disabled: "scene" }),
  ];
  const sheet = await a.openSheet(await gm.createActor({ name: "Iria", type: "character", owners: ["A"], items }));
  const tracker = await gm.openTracker("ez");
  await button(tracker, "End scene").click();
  await expect(a.card("Scene 1 ends").getByRole("listitem")).toHaveText([/“Wet” ends/, /“Nimble” counts again/]);
  await expect(gm.card("Scene 1 ends")).toContainText("Watched");
  await button(tracker, "End session").click();
  await expect(a.card("Session 1 ends")).toContainText("“Limping” ends");
  await expect(sheet.getByRole("listitem")).toHaveText([/Nimble/]);
  await expect(tracker).toContainText("Session 2 · Scene 1");

  const chronicle = () => a.run(() => JSON.stringify(game.journal.contents.map((entry) => entry.toObject())));
  await expect.poll(chronicle).toMatch(/Wet.*Limping/);
  expect(await chronicle()).not.toContain("Watched");
});

test("the tracker lists open bags and fate bags, and shows a card from there", async ({ table }) => {
  const [gm, a] = await table.seats("GM", "A");
  await gm.chat("/fate 8V 8X # The caravan");
  await expect(gm.messages).toHaveCount(1);
  await gm.chat("/pool Tr # The door");
  const tracker = await a.openTracker("ez");
  await expect(tracker).toContainText(/Open bags.*The door.*Fate bags.*The caravan/s);
  await tracker.getByRole("button", { name: /The caravan/ }).click();
  await expect(a.page.locator(".application [data-tokens='8V']")).toBeVisible();
  await button(gm.card("The door"), "Stop").click();
  await expect(tracker).not.toContainText("Open bags");
});

test("a GM adds, reveals and reaches an event by keyboard, and keeps the focus throughout", async ({ table }) => {
  const gm = await table.seat("GM");
  const [tracker, { keyboard }] = [await gm.openTracker("ez"), gm.page];
  await tracker.getByLabel("New event").focus();
  await keyboard.type("Ambush");
  for (const key of ["Tab", "2", "Tab", "Space", "Enter"]) await keyboard.press(key);
  await button(tracker, "Reveal Ambush").press("Enter");
  await expect(button(tracker, "Hide Ambush")).toBeFocused();
  await button(tracker, "Time +1").press("Enter");
  await expect(clock(tracker)).toHaveText("Time 1");
  await keyboard.press("Enter");
  await expect(tracker.locator(".wez-state-event")).toHaveText(/2\s+Ambush\s+Due/);
});
