import * as v from "valibot";
import { beforeEach, describe, expect, test, vi } from "vitest";
import english from "../../lang/en/wulfach.json" with { type: "json" };
import { valueAt } from "../../src/core/json.ts";
import { translator } from "../../src/core/text.ts";
import { percent } from "../../src/core/view.ts";
import { conflictView } from "../../src/wulfach/view/conflict.ts";
import { peopleView } from "../../src/wulfach/view/people.ts";
import { characterView } from "../../src/wulfach/view/sheets.ts";
import { ANNA, BRUNO, CELINA, GM } from "../support/session.ts";
import { Village } from "./village.ts";

const read = translator("en", (key) => {
  const found = valueAt(english.WEZ, key);
  return typeof found === "string" ? found : undefined;
});

let v, greta, otto, miller, werewolf, inquisitor;
beforeEach(() => {
  v = new Village();
  ({ greta, otto, miller, werewolf, inquisitor } = v);
});

const view = (viewer) => conflictView(v.card(v.id), viewer, v.world);
const labels = ({ choices }) => choices.map(({ label }) => read(label));
const figures = (viewer) => view(viewer).hands[0].choices.map(({ odds }) => odds.map(({ summary }) => read(summary)));

describe("the conflict card", () => {
  test("shows each viewer their own moves alone, and a GM the forbidden ones too", async () => {
    await v.challenge(werewolf, greta);
    expect(view(CELINA).hands.map(labels)).toEqual([["Innocence", "Lycanthropy"]]);
    expect(view(BRUNO)).toMatchObject({ hands: [], extras: [], editors: [] });
    expect(view(GM).hands.map(({ folded, choices }) => [folded, choices.length])).toEqual([
      [true, 3],
      [true, 3],
    ]);
  });

  test("gives the opening odds against the opponent's best pool, and no mortal risk to the protected", async () => {
    await v.challenge(greta, werewolf);
    expect(figures(ANNA)[2]).toEqual(["20% to lead · 36% mortal risk"]);
    expect(figures(CELINA)[0]).toEqual(["80% to lead · 0% mortal risk"]);
  });

  test("W25 W41 foretells an invocation as the loser's protections will leave it", async () => {
    await v.goTo(3);
    await v.duel(greta, [5, 4, 3], inquisitor, [6]);
    expect(view(ANNA).hands[0].choices.flatMap(({ notes }) => notes.map(read))).toEqual([
      "you lead, level 3 (lasting)",
    ]);
  });

  test("W17 gives the odds against dice already rolled, with a full tie going to the initiator", async () => {
    await v.challenge(otto, greta);
    await v.rolls(otto, [4]);
    expect(figures(ANNA)[1]).toEqual(["33% to lead · 0% mortal risk"]);
    await v.challenge(greta, otto);
    await v.rolls(otto, [4]);
    expect(figures(ANNA)[1]).toEqual(["50% to lead · 0% mortal risk"]);
  });

  test("W25 with the odds hidden, only an invocation's certain result is shown", async () => {
    v.settings.showOdds = false;
    v.give(greta, "innocence", "Song");
    v.give(otto, "consequence", "Limp");
    await v.duel(greta, [4], otto, [5, 2]);
    const notes = view(ANNA).hands[0].choices.map(({ notes = [] }) => read(notes));
    expect(notes).toEqual(["", "you lead, level 1 (temporary)"]);
  });

  test("W36 offers the ransom to an initiator who can pay it", async () => {
    await v.challenge(greta, miller);
    expect(labels(view(ANNA).hands[0])).not.toContain("Pay the ransom");
    greta.system.reserve = 2;
    expect(labels(view(ANNA).hands[0])).toContain("Pay the ransom");
  });

  test("W32 shows the winner the cap, the backlash and the reward before they choose", async () => {
    await v.goTo(5);
    await v.beats(greta, inquisitor, 4);
    const [{ caps, choices }] = view(ANNA).decisions;
    expect(caps.map(read)).toEqual(["Aura of reverence: the inquisitor cannot be killed before block 6."]);
    expect(choices.map(({ label, effect = [], notes }) => read([label, effect, notes].flat()))).toEqual([
      "lasting, backlash on you: lasting",
      "temporary, lowered: +1 to the reserve, backlash on you: temporary",
      "no consequence",
    ]);
  });

  test("never walks the world's actors, and outlives its own", async () => {
    const walk = vi.spyOn(v.world, "actors");
    for (const play of [() => v.challenge(greta, werewolf), () => v.beats(greta, otto, 3)]) {
      await play();
      walk.mockClear();
      view(GM);
      expect(walk).not.toHaveBeenCalled();
    }
    v.actors.clear();
    expect(view(GM).seats.map(({ name }) => name)).toEqual(["Greta", "Otto"]);
    expect(labels(view(GM).decisions[0])).toContain("Death");
  });
});

test("only what is certain reads as 0% or 100%", () => {
  expect([0, 0.001, 0.196, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "20%", ">99%", "100%"]);
});

test("W4 a sheet flags an NPC whose points are not 3", () => {
  expect(characterView(miller, v.world).npc.points.isOff).toBe(false);
  miller.system.scores.fear = 2;
  expect(characterView(miller, v.world).npc.points).toMatchObject({ points: 4, isOff: true });
});

test("a long list of people is cut short, but never loses who was chosen", () => {
  const crowd = Array.from({ length: 100 }, (_, i) => v.addActor({ type: "villageNpc", name: `Peasant ${100 + i}` }));
  const list = (search) => peopleView(crowd, { search, first: [], chosen: [crowd[99].uuid] });
  expect([list("").list.length, list("").more]).toEqual([41, 59]);
  expect(list(" peasant 150").list.map(({ name }) => name)).toEqual(["Peasant 150", "Peasant 199"]);
});
