import { type Part, part } from "../../core/rehearsal.ts";
import { type Line, line } from "../../core/text.ts";
import { type GuideScript, withField } from "../../foundry/guide/script.ts";
import { translate } from "../../foundry/i18n.ts";
import type { PoolRequest } from "../rules/bag/pool/moves.ts";
import type { PoolState } from "../rules/bag/pool/state.ts";
import { type TokenSymbol, total } from "../rules/bag/tokens.ts";
import { actorModel, ASPECT, STATUS, TRACK } from "../rules/state/records.ts";
import type { Story } from "../rules/state/story.ts";
import { newPlan } from "../view/bag/plan.ts";
import { presentPlan, setPlan } from "./bag/planning.ts";

const named = (name: string): Line => line(`guide.ez.cast.${name}`);

const hero = part("Mara", actorModel("character"), named("hero"));
const guard = part("Guard", actorModel("npc"), named("guard"));
const quiet = part("Quiet", ASPECT, named("quiet"), { side: "strength" });
const watchful = part("Watch", ASPECT, named("watchful"), { side: "strength" });
const breath = part("Breath", TRACK, named("breath"), { kind: "monitored", value: 3, max: 3, start: 3 });

const HERO = `Actor.${hero.id}`;
const GUARD = `Actor.${guard.id}`;

/** The face of the die that draws the bag's first token of this symbol. */
function drawing(symbol: TokenSymbol): (state: PoolState) => number[] {
  return ({ bag: { groups } }) => {
    const before = groups.slice(
      0,
      groups.findIndex(({ token, count }) => count && token.symbol === symbol),
    );
    return [total(before) + 1];
  };
}

const traitButton = ({ id }: Part): string => `[data-trait$="${id}"] .wez-trait-name`;
const moveButton = (type: PoolRequest["type"]): string => withField("data-wez-move", "type", type);
const reply = (move: PoolRequest): { move: PoolRequest } => ({ move });

export const guide: GuideScript<PoolState> = {
  cast: [
    { actor: hero, items: [quiet, breath] },
    { actor: guard, items: [watchful] },
  ],
  models: [STATUS],
  ledgerState: { present: [GUARD] } satisfies Partial<Story>,
  begin() {
    const before = presentPlan();
    setPlan(newPlan("pool", HERO, GUARD, translate(named("goal"))));
    // A plan that the user has begun meanwhile stays.
    return () => void ((presentPlan()?.actor ?? HERO) === HERO && setPlan(before));
  },
  steps: [
    { name: "intro" },
    { name: "advantage", target: traitButton(quiet) },
    { name: "disadvantage", target: traitButton(watchful) },
    {
      name: "approach",
      target: withField("data-adjustment", "set", "discretion") + withField("data-adjustment", "value", 2),
    },
    { name: "open", target: ".wez-primary[data-wez-action=open]", button: "[data-wez-action=open]", sendsMove: true },
    { name: "draw", target: moveButton("draw"), sendsMove: true, dice: drawing("V") },
    {
      name: "use",
      target: withField("data-move", "change", "disable"),
      sendsMove: true,
      replies: [
        reply({ type: "offer", effect: { kind: "change", item: `${HERO}.Item.${breath.id}`, change: "lower" } }),
      ],
    },
    { name: "stake", target: moveButton("accept"), sendsMove: true },
    {
      name: "drawAgain",
      target: moveButton("draw"),
      sendsMove: true,
      dice: drawing("X"),
      replies: [reply({ type: "settle", draw: 1 })],
    },
    { name: "complication", target: moveButton("draw"), sendsMove: true, dice: drawing("V") },
    { name: "stop", target: moveButton("stop"), sendsMove: true },
    { name: "end" },
  ],
};
