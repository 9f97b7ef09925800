import { beforeEach, expect, test } from "vitest";
import { streakHints } from "../../../src/ez/rules/bag/pool/hints.ts";
import { ANNA, BRUNO, GM } from "../../support/session.ts";
import { Table } from "./table.ts";

let t;
beforeEach(async () => {
  t = new Table();
  await t.bag("Tr");
});

const give = (user, draw, actor, more) =>
  t.play(user, "giveStatus", { draw, target: actor.uuid, name: `Status ${draw}`, ...more });
const change = (user, draw, item, how, options) =>
  t.play(user, "changeTrait", { draw, item: item.uuid, change: how }, options);
const scopes = (actor) => actor.items.map(({ system }) => system.scope);

test("E18 an X becomes a status, temporary at first and then lasting, and is spent once", async () => {
  await t.draw("X X");
  await give(ANNA, 0, t.ada);
  await give(GM, 1, t.ada, { channel: "physical" });
  expect(scopes(t.ada)).toEqual(["scene", "session"]);
  expect(t.ada.items[1].system.channel).toBe("physical");
  await expect(give(GM, 1, t.ada)).rejects.toThrow("spentAlready");
  await t.undo(GM, t.id);
  expect([t.ada.items.length, t.pool.draws[1].spent]).toEqual([1, undefined]);
});

test("a player's X reaches only their own sheet, and no draw reaches a bystander", async () => {
  await t.draw("X V");
  await expect(give(ANNA, 0, t.boss)).rejects.toThrow("notYours");
  await expect(give(GM, 1, t.bo)).rejects.toThrow("noSuchActor");
  await expect(give(BRUNO, 1, t.boss)).rejects.toThrow("notYourSide");
  await expect(give(ANNA, 1, t.boss, { hidden: true })).rejects.toThrow("gmOnly");
});

test("E33 successive V give a status for now, the scene and the session", async () => {
  await t.draw("V V V V");
  await expect(give(ANNA, 0, t.boss, { scope: "scene" })).rejects.toThrow("tooLong");
  await give(ANNA, 0, t.boss);
  const [status] = t.boss.items;
  const lasts = [status.system.scope];
  for (const draw of [1, 2]) lasts.push((await change(ANNA, draw, status, "lengthen"), status.system.scope));
  expect(lasts).toEqual(["conflict", "scene", "session"]);
  await expect(change(ANNA, 3, status, "lengthen")).rejects.toThrow("noFurther");
});

test("E18 an X lengthens a status up to for good, and no further", async () => {
  const limp = t.give(t.ada, "status", "Limp", { scope: "session" });
  await t.draw("X X");
  await change(GM, 0, limp, "lengthen");
  expect(limp.system.scope).toBe("permanent");
  await expect(change(GM, 1, limp, "lengthen")).rejects.toThrow("noFurther");
});

test("E33 a first V lifts a status until the card closes", async () => {
  const status = t.give(t.ada, "status", "Afraid");
  await t.draw("V");
  await change(ANNA, 0, status, "lift");
  expect(status.system.lifted).toBe("conflict");
  await t.play(ANNA, "stop");
  expect(status.system.lifted).toBe("none");
});

test("E34 successive V disable an aspect for longer, and a player may pay for an X with one", async () => {
  const [armour, own] = [t.give(t.boss, "aspect", "Armoured"), t.give(t.ada, "aspect", "Quick")];
  await t.draw("V V V X");
  const lasts = [];
  for (const draw of [0, 1, 2]) lasts.push((await change(ANNA, draw, armour, "disable"), armour.system.disabled));
  expect(lasts).toEqual(["conflict", "scene", "permanent"]);
  await change(ANNA, 3, own, "disable");
  expect(own.system.disabled).toBe("conflict");
});

test("a hidden trait is out of a player's reach", async () => {
  await t.draw("V");
  await expect(change(ANNA, 0, t.give(t.boss, "aspect", "Undead", { hidden: "all" }), "disable")).rejects.toThrow(
    "traitGone",
  );
});

test("E36 E37 a draw moves a track or resource by one, as far as its end", async () => {
  const ammo = t.give(t.ada, "track", "Ammo", { kind: "potential", value: 1 });
  await t.draw("X V V");
  await change(GM, 0, ammo, "lower");
  await expect(change(ANNA, 1, ammo, "lower")).rejects.toThrow("noFurther");
  await change(ANNA, 1, ammo, "raise");
  await change(ANNA, 2, ammo, "raise");
  expect(ammo.system.value).toBe(2);
});

test("E41 capped damage goes no further, unless the GM says that this attack is another kind", async () => {
  const hull = t.give(t.boss, "track", "Hull", { channel: "physical", cappedFor: "pistols", cap: 1 });
  await t.draw("V V");
  await change(ANNA, 0, hull, "raise");
  await expect(change(ANNA, 1, hull, "raise")).rejects.toThrow("capped");
  await change(GM, 1, hull, "raise", { override: true });
  expect(hull.system.value).toBe(2);
});

test("E23 each later V removes or changes one clause of a first V", async () => {
  await expect(t.gm("but", { text: "Too soon" })).rejects.toThrow("noFirstSuccess");
  await t.draw("V");
  for (const text of ["A broken arm", "Detention"]) await t.gm("but", { text });
  await t.draw("X V V");
  for (const draw of [0, 1])
    await expect(t.play(ANNA, "buyOff", { draw, clause: 0 })).rejects.toThrow("needsLaterSuccess");
  await t.play(ANNA, "buyOff", { draw: 2, clause: 0, text: "A bruise" });
  await expect(t.play(ANNA, "buyOff", { draw: 2, clause: 1 })).rejects.toThrow("spentAlready");
  await t.play(ANNA, "buyOff", { draw: 3, clause: 1 });
  expect(t.pool.clauses.map(({ text, removed }) => [text, removed])).toEqual([
    ["A bruise", undefined],
    ["Detention", true],
  ]);
});

test("E24 resisting a compel is a bag of its base, whose second X forces obedience", async () => {
  await t.draw("X X");
  await give(GM, 1, t.ada, { name: "Help her", compel: "heroic" });
  await t.bag("Tp", [], { resist: t.pool.draws[1].compel });
  expect([t.tokens, t.pool.resists]).toEqual(["14X", "Help her"]);
  await t.draw("X");
  expect(streakHints(t.pool)[0].text.key).toBe("bag.hint.resisting");
  await t.draw("X");
  expect(streakHints(t.pool)[0].text.key).toBe("bag.hint.obey");
  await expect(t.bag("Tr", [], { resist: t.give(t.ada, "status", "Tired").uuid })).rejects.toThrow("notCompel");
});

test("E25 an X can fix the past, or break the conflict for good", async () => {
  await t.draw("V X X");
  await expect(t.gm("break", { draw: 0 })).rejects.toThrow("needsComplication");
  await expect(t.play(ANNA, "break", { draw: 1 })).rejects.toThrow("gmOnly");
  await t.gm("past", { draw: 1, text: "She has a sister" });
  expect(t.pool.draws[1].spent).toEqual([{ key: "bag.log.past", params: { text: "She has a sister" } }]);
  await t.gm("break", { draw: 2 });
  expect(t.card(t.id).open).toBe(false);
  await expect(t.play(ANNA, "reopen")).rejects.toThrow("broken");
});

test("E27 between players, each spends their own symbol on the other", async () => {
  await t.versus();
  await t.draw("X");
  await expect(give(ANNA, 0, t.bo)).rejects.toThrow("notYourSide");
  await give(BRUNO, 0, t.ada);
  expect(scopes(t.ada)).toEqual(["conflict"]);
});
