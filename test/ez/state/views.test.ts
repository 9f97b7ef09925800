import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULTS } from "../../../src/ez/rules/state/records.ts";
import { printBands, readBands } from "../../../src/ez/rules/lines/bands.ts";
import { actorSheetView, endedStatuses, tokenStatuses } from "../../../src/ez/view/state/actor-sheet.ts";
import { gaugeView } from "../../../src/ez/view/state/gauge.ts";
import { itemSheetView } from "../../../src/ez/view/state/item-sheet.ts";
import { noteParts } from "../../../src/ez/view/state/notes.ts";
import { trackerView } from "../../../src/ez/view/state/tracker.ts";
import { ANNA, GM } from "../../support/session.ts";
import { BANDS, newTable } from "./table.ts";

const sheetOf = (actor, world, viewer, isListed = () => true) =>
  actorSheetView(actor, { viewer, world, editable: true, isListed });

describe("what is hidden", () => {
  async function tableWithSecrets() {
    const table = newTable();
    const { hero, actor, status, aspect, track, move, story } = table;
    const mill = actor("place", "Mill");
    hero.system.sources.push(mill.uuid);
    await move({ type: "setPlace", place: mill.uuid });
    for (const holder of [hero, mill]) {
      for (const add of [status, aspect, track]) add(holder, "SECRET", { hidden: "all", notes: "SECRET" });
      status(holder, "SECRET", { hidden: "all", ended: true });
      status(holder, "Marked", { hidden: "value", blocks: "SECRET" });
      const bands = [{ from: 0, to: 777, name: "SECRET" }];
      track(holder, "Doom", { hidden: "value", value: 666, max: 777, bands, notes: "SECRET" });
    }
    await move({ type: "addLane", name: "SECRET lane" });
    await move({ type: "addEvent", name: "SECRET", at: 1, hidden: true, lane: story().lanes[0].id });
    return table;
  }

  test("never enters a player's sheets, tracker or token icons, and all of it is there for a GM", async () => {
    const { world, hero } = await tableWithSecrets();
    const viewsOf = (viewer) => [
      sheetOf(hero, world, viewer),
      trackerView({ viewer, world }, []),
      ...hero.items.map((item) => ({ name: item.name, ...itemSheetView(item, viewer) })),
    ];
    const secrets = /SECRET|666|777/;
    expect(JSON.stringify([viewsOf(ANNA), tokenStatuses(hero)])).not.toMatch(secrets);
    for (const view of viewsOf(GM)) expect(JSON.stringify(view)).toMatch(secrets);
    expect(endedStatuses(hero, ANNA)).toEqual([]);
  });

  test("leaves a player the name of a trait whose value is hidden, and no way to change it", async () => {
    const { world, hero } = await tableWithSecrets();
    const [doom] = sheetOf(hero, world, ANNA).groups[2].rows;
    expect(doom.name).toBe("Doom");
    expect(doom).not.toHaveProperty("own");
    expect(tokenStatuses(hero).map(({ name }) => name)).toEqual(["Marked"]);
  });
});

test("E35 a sheet marks inherited rows with their source, and offers only sources that are listed and legal", () => {
  const { world, hero, actor, status } = newTable();
  const [gang, port, lair] = [actor("faction", "Gang"), actor("place", "Port"), actor("place", "Lair")];
  status(gang, "Blue shirts");
  hero.system.sources.push(gang.uuid);
  const sheet = sheetOf(hero, world, ANNA, (uuid) => uuid !== lair.uuid);
  expect(sheet.groups[0].rows).toMatchObject([
    { badges: [{}, { text: { params: { name: "Gang" } } }], own: undefined },
  ]);
  expect(sheet.sourceOptions.map(({ value }) => value)).toEqual([port.uuid]);
});

test("E33 a token shows the statuses in force, and a sheet says what one blocks", () => {
  const { world, hero, status } = newTable();
  status(hero, "Entranced", { blocks: "every action" });
  status(hero, "Blind", { lifted: "scene" });
  status(hero, "Wet", { ended: true });
  expect(tokenStatuses(hero).map(({ name }) => name)).toEqual(["Entranced"]);
  expect(sheetOf(hero, world, ANNA).groups[0].rows[0].badges).toMatchObject([
    { text: { params: { actions: "every action" } } },
  ]);
});

test("E32 E36 a gauge draws each value once, under its band or in a gap, whatever bands are stored", () => {
  const end = fc.integer({ min: -3, max: 12 });
  fc.assert(
    fc.property(fc.array(fc.record({ from: end, to: end, name: fc.constant("") })), fc.nat(10), (bands, value) => {
      const boxes = gaugeView({ ...DEFAULTS.track(), max: 10, value, bands }).stretches.flatMap(({ boxes }) => boxes);
      expect(boxes.map((box) => box.value)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
      expect(boxes.filter(({ isHere }) => isHere)).toMatchObject([{ value }]);
    }),
    { seed: 32 },
  );
  expect(gaugeView({ ...DEFAULTS.track(), max: 10, value: 7, bands: BANDS }).reading).toContain("rather a noble");
});

test("E36 typed bands are read in any common spelling, read back as printed, or refused by the line", () => {
  const bands = readBands("4 .. 6: calm\r\n\n−3–-1 cold\n0\n1 - 3 20 men");
  expect(bands).toEqual([
    { from: -3, to: -1, name: "cold" },
    { from: 0, to: 0, name: "" },
    { from: 1, to: 3, name: "20 men" },
    { from: 4, to: 6, name: "calm" },
  ]);
  expect(readBands(printBands(bands))).toEqual(bands);
  expect(readBands("0 calm\n2.5 tense")).toEqual({ key: "ez.state.fault.notBand", params: { text: "2.5 tense" } });
});

test("E38 the tracker hints at +1 after three actions without one, until time moves", async () => {
  const { world, move } = newTable();
  const hints = [];
  for (const steps of [0, 0, 0, 1]) {
    await move({ type: "advance", steps });
    hints.push(Boolean(trackerView({ viewer: GM, world }, []).actions.shouldPass));
  }
  expect(hints).toEqual([false, false, true, false]);
});

test("E39 the tracker shows every event of the last step as due, and earlier ones as past", async () => {
  const { world, move } = newTable();
  for (const at of [1, 2, 4, 5]) await move({ type: "addEvent", name: `E${at}`, at, hidden: false });
  for (const steps of [1, 3]) await move({ type: "advance", steps });
  const { coming, past } = trackerView({ viewer: ANNA, world }, []).events;
  expect(coming.map(({ name, isDue }) => `${name} ${isDue}`)).toEqual(["E2 true", "E4 true", "E5 false"]);
  expect(past.map(({ name }) => name)).toEqual(["E1"]);
});

test("notes keep their text as it is and give a button for each prepared bag", () => {
  expect(noteParts("<b>Try</b> [[/pool Ex+2]]{the door}, [[/roll 1d6]] or [[/FATE]]")).toEqual([
    { text: "<b>Try</b> " },
    { command: "pool", notation: "Ex+2", goal: "the door" },
    { text: ", [[/roll 1d6]] or " },
    { command: "fate", notation: "", goal: "" },
  ]);
});
