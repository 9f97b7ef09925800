import { beforeEach, expect, test } from "vitest";
import { ANNA, BRUNO, GM } from "../support/session.ts";
import { Village } from "./village.ts";

let v;
const names = () => v.conflict.participants.map(({ name }) => name);

beforeEach(() => {
  v = new Village();
});

test("W26 whoever was challenged cannot slip away by drawing in someone else, unless a GM allows it", async () => {
  const { greta, otto, miller } = v;
  await v.challenge(greta, otto);
  await v.move(BRUNO, v.id, { type: "join", who: miller.uuid, side: 1 });
  await expect(v.play(otto, { type: "leave" })).rejects.toThrow("wulfach.refusal.cannotLeave");
  await v.move(GM, v.id, { type: "leave", who: otto.uuid }, { override: true });
  expect(names()).toEqual(["Greta", "Miller"]);
});

test("W26 one of two who were challenged may stay out", async () => {
  await v.challenge(v.greta, v.otto, v.miller);
  await v.play(v.otto, { type: "leave" });
  expect(names()).toEqual(["Greta", "Miller"]);
});

test.each(["otto", "werewolf"])("W36 %s cannot prevent a ransom by joining the NPC", async (joiner) => {
  v.greta.system.reserve = 2;
  await v.challenge(v.greta, v.miller);
  await v.play(v[joiner], { type: "join", side: 1 });
  await v.move(ANNA, v.id, { type: "ransom" });
  expect([v.conflict.ended, v.greta.system.reserve]).toEqual(["ransomed", 0]);
});

test("W36 drawing in an NPC buys no way out of a conflict with a villager", async () => {
  v.greta.system.reserve = 2;
  await v.challenge(v.greta, v.otto);
  await v.move(ANNA, v.id, { type: "join", who: v.miller.uuid, side: 1 });
  await expect(v.move(ANNA, v.id, { type: "ransom" })).rejects.toThrow("wulfach.bar.ransomTarget");
});
