import { beforeEach, describe, expect, test } from "vitest";
import { surviving } from "../../src/wulfach/rules/dice.ts";
import { ANNA, BRUNO, CELINA, GM } from "../support/session.ts";
import { Village } from "./village.ts";

let v, greta, otto, miller, werewolf;
beforeEach(() => {
  v = new Village();
  ({ greta, otto, miller, werewolf } = v);
  greta.system.reserve = 2;
});

const faces = (pool) => surviving(v.state(v.id)[pool]).map(({ face }) => face);

async function act(own, opposing) {
  v.id = await v.open(ANNA, "positioning", { who: greta.uuid });
  v.load(...own, ...opposing);
  await v.move(ANNA, v.id, { type: "roll", own: own.length, opposing: opposing.length });
}

test.each([
  [
    [17, 17, 4],
    [17, 4],
  ],
  [[15], [8]],
  [[1], [1]],
])("W35 a token turns %j into %j, once", async (before, after) => {
  await act([3], before);
  await v.move(ANNA, v.id, { type: "soften" });
  await expect(v.move(ANNA, v.id, { type: "soften" })).rejects.toThrow("softened");
  expect([faces("opposing"), greta.system.reserve]).toEqual([after, 1]);
});

test("W2 tokens on an innocence pay for nothing", async () => {
  greta.system.reserve = 0;
  v.give(greta, "innocence", "Song", { tokens: 7 });
  await act([3], [12]);
  await expect(v.move(ANNA, v.id, { type: "soften" })).rejects.toThrow("bar.reserve");
});

test("an innocence is sacrificed once, by its own player", async () => {
  const song = v.give(greta, "innocence", "Song");
  const move = { type: "sacrifice", innocence: song.id };
  await act([3], [12]);
  await expect(v.move(CELINA, v.id, move)).rejects.toThrow("notYours");
  v.load(5);
  await v.move(ANNA, v.id, move);
  await expect(v.move(ANNA, v.id, move)).rejects.toThrow("bar.lost");
  expect(faces("own")).toEqual([5, 3]);
});

test("the werewolf's player, but no bystander, records what the table decides", async () => {
  const move = { type: "record", words: "She slips past.", winnings: 3, reserve: 1 };
  await act([3], [12]);
  await expect(v.move(BRUNO, v.id, move)).rejects.toThrow("notYours");
  await v.move(CELINA, v.id, move);
  expect(greta.system).toMatchObject({ winnings: 3, reserve: 3 });
  expect([v.card(v.id).open, v.passages.size]).toEqual([false, 1]);
});

test("the GM sets a d20, and a pool of 31 is refused", async () => {
  await act([3], [12]);
  await v.move(GM, v.id, { type: "editDie", pool: "opposing", edit: "set", index: 0, face: 20 });
  expect(faces("opposing")).toEqual([20]);
  await expect(act(Array(31).fill(1), [])).rejects.toThrow("numberTooHigh");
});

test("W38 the werewolf never starts a positioning act", async () => {
  await expect(v.open(CELINA, "positioning", { who: werewolf.uuid })).rejects.toThrow("figureAct");
});

describe("W36 ransom", () => {
  const ransom = () => v.move(ANNA, v.id, { type: "ransom" });

  test("turns the conflict into an act for 2 tokens, even if the NPC has rolled", async () => {
    await v.challenge(greta, miller);
    await v.rolls(miller, [6]);
    await ransom();
    const opened = [...v.cards.values()].at(-1);
    expect(opened).toMatchObject({ type: "positioning", card: { open: true, state: { ransomed: true } } });
    expect([greta.system.reserve, v.phase.is]).toEqual([0, "closed"]);
    await v.undo(ANNA, v.id);
    expect([greta.system.reserve, v.cards.size]).toEqual([2, 1]);
  });

  test("is refused after the roll, against a villager or the werewolf, and without the tokens", async () => {
    await v.duel(greta, [1], miller, [6]);
    await expect(ransom()).rejects.toThrow("ransomLate");
    for (const target of [otto, werewolf]) {
      await v.challenge(greta, target);
      await expect(ransom()).rejects.toThrow("ransomTarget");
    }
    greta.system.reserve = 1;
    await v.challenge(greta, miller);
    await expect(ransom()).rejects.toThrow("bar.reserve");
  });

  test("W7 is refused for an NPC born of an innocence", async () => {
    miller.system.origin = v.give(otto, "innocence", "Friend").uuid;
    await v.challenge(greta, miller);
    await expect(ransom()).rejects.toThrow("bornOfInnocence");
  });
});
