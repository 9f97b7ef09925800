import { beforeEach, describe, expect, test } from "vitest";
import { percent } from "../../../src/core/view.ts";
import { printTokens } from "../../../src/ez/rules/bag/notation/print.ts";
import { builderView } from "../../../src/ez/view/bag/builder.ts";
import { Draft } from "../../../src/ez/view/bag/draft.ts";
import { fateView } from "../../../src/ez/view/bag/fate-card.ts";
import { poolView } from "../../../src/ez/view/bag/pool-card.ts";
import { ANNA, BRUNO, GM } from "../../support/session.ts";
import { counted, english, Table } from "./table.ts";

let t;
beforeEach(() => void (t = new Table()));

const walk = () => expect.unreachable("A card must not walk the world.");
const scopeOf = (viewer) => ({ viewer, world: { ...t.world, actors: walk, tokenActors: walk }, isFresh: false });
const cardFor = (viewer) => poolView(t.card(t.id), scopeOf(viewer), []);
const viewOf = (draft) => builderView(draft, draft.context, { actors: [], opponents: [] });
const shown = ({ groups }) => groups.map(({ count, code }) => count + code).join(" ");
const newDraft = (viewer = ANNA) =>
  Object.assign(new Draft(scopeOf(viewer)), { actor: t.ada.uuid, opponent: t.boss.uuid });

describe("the card", () => {
  test("nothing hidden reaches a player's card or builder, until it is revealed", async () => {
    const aspect = t.give(t.boss, "aspect", "Secret aspect", { hidden: "all" });
    const ruin = t.give(t.ada, "track", "Secret ruin", { kind: "ruin", hidden: "all" });
    t.give(t.ada, "status", "Secret status", { hidden: "all", blocks: "Secret deeds" });
    t.give(t.ada, "track", "Fuel", { hidden: "value", value: 731, max: 999 });
    await t.bag("Tr", [counted(aspect, -1)], { user: GM });
    await t.draw("Ov X V");
    await t.gm("giveStatus", { draw: 1, target: t.ada.uuid, name: "Secret compel", compel: "extreme", hidden: true });
    await t.gm("strike", { part: 0, struck: true });
    await t.gm("recolour", { group: 2, count: 1, colour: "g" });
    const everything = (viewer) =>
      JSON.stringify([cardFor(viewer), viewOf(new Draft(scopeOf(viewer), () => t.pool)), viewOf(newDraft(viewer))]);
    const history = JSON.stringify(t.card(t.id).steps.flatMap(({ lines }) => lines.filter(({ secret }) => !secret)));
    for (const secret of ["Secret", "731", aspect.id, ruin.id]) {
      expect(everything(GM)).toContain(secret);
      expect(everything(ANNA) + history).not.toContain(secret);
    }
    aspect.system.hidden = "none";
    expect(english(cardFor(ANNA).parts[0].label)).toBe("Secret aspect: 1 disadvantage");
  });

  test("each viewer is offered only their own moves", async () => {
    await t.bag("Tr");
    await t.draw("X");
    const offers = (viewer) => {
      const { live, draws, mayStrike } = cardFor(viewer);
      return [
        live.more?.sides.map(({ side }) => side),
        draws.recent[0].controls?.spending.targets.map(({ name }) => name),
        mayStrike,
      ];
    };
    expect([GM, ANNA, BRUNO].map(offers)).toEqual([
      [["V", "X"], ["Ada", "Boss"], true],
      [["V"], ["Ada"], false],
      [undefined, undefined, false],
    ]);
  });

  test("the odds follow the chains, and go when the setting is off", async () => {
    const race = () => {
      const { limits, rows } = cardFor(BRUNO).live.odds;
      return [limits, ...rows.map(({ name, chances }) => [english(name), ...chances].join(" "))];
    };
    await t.bag("Tr+2");
    expect(race()).toEqual([[2, 3], "Next V 77% 90%", "Manifestation 50% 72%"]);
    await t.draw("V X X");
    expect(race()).toEqual([[3], "Manifestation 54%"]);
    t.settings.showOdds = false;
    expect(JSON.stringify([cardFor(GM), viewOf(newDraft())])).not.toContain("%");
  });

  test("E30 a fate bag shows what a swap would buy", async () => {
    const groups = ["V", "X"].map((symbol) => ({ token: { symbol, colour: "" }, count: 8 }));
    const card = t.card(await t.open(GM, "fate", { groups }));
    const { rows } = fateView(card, scopeOf(ANNA)).odds;
    expect(rows.map(({ now, swapped }) => `${now} ${swapped}`)).toEqual(["10% 15%", "40% 45%", "40% 34%", "10% 6%"]);
    t.settings.showOdds = false;
    expect(JSON.stringify(fateView(card, scopeOf(ANNA)))).not.toContain("%");
  });

  test("only a certainty reads as 0% or 100%", () => {
    expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
  });
});

describe("the builder", () => {
  test("typing leaves counted traits and boosting magic alone, and the card gets the bag of the preview", async () => {
    const calm = t.give(t.ada, "status", "Calm");
    t.give(t.ada, "track", "Thirst", { kind: "ruin" });
    const draft = newDraft();
    draft.countTrait(calm.uuid, 1);
    draft.add({ kind: "magic", boosts: true });
    draft.type("ExM+2 # Flee");
    const { base, parts, goal } = draft.proposal;
    await t.bag("Tr", [], { base, parts, goal });
    expect([shown(viewOf(draft).preview.bag), t.pool.goal]).toEqual([t.tokens, "Flee"]);
    expect(t.tokens).toBe("6V 2Vr 3Vy 3Vb 7X 1Xb 3Ob 3Ov");
  });

  test.each(["Tr", "ExM+2+3Vz+3Ob + 2 advantages", "9V 3X M+2 + 1 advantage"])(
    "%s is written back as it was read",
    (text) => {
      const draft = newDraft();
      draft.type(text);
      draft.add();
      expect(draft.notation.map(english).join("")).toBe(text);
    },
  );

  test("E22 an amendment stays true while the card is played on", async () => {
    await t.bag("Tr+2 + advantage");
    const draft = new Draft(scopeOf(ANNA), () => t.pool);
    draft.shiftBareEdges(1);
    await t.draw("Vy X");
    await t.gm("manoeuvre");
    await t.gm("strike", { part: 0, struck: true });
    const preview = shown(viewOf(draft).preview.bag);
    await t.play(ANNA, "amend", draft.proposal);
    expect([preview, t.tokens]).toEqual(["8V 1Vg 4X", "8V 1Vg 4X"]);
  });

  test("E42 a list of only O is offered as a fate bag, which no ruin joins", () => {
    t.give(t.ada, "track", "Thirst", { kind: "ruin" });
    const draft = newDraft();
    draft.type("4O 4Or");
    expect([viewOf(draft).preview.isFate, printTokens(draft.fateGroups)]).toEqual([true, "4O 4Or"]);
  });

  test("E45 a fault marks its part of the text, and a bag that cannot be made says why", () => {
    const draft = newDraft();
    draft.type("Tr+5+3Ob");
    expect(viewOf(draft).fault).toMatchObject({ before: "Tr", part: "+5", after: "+3Ob" });
    draft.type("9V 5X + 2 advantages");
    expect(viewOf(draft).fault.reason.key).toBe("bag.refusal.needsBase");
  });
});
