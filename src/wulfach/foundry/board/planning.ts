import type { Card } from "../../../core/card.ts";
import type { ViewContext } from "../../../core/view.ts";
import { addressOf } from "../../../core/world.ts";
import { visibleCard } from "../../../foundry/cards/stored.ts";
import { noteChange } from "../../../foundry/watch.ts";
import { defaultActor, plainContext, targetedActors } from "../../../foundry/world.ts";
import { ACTOR_TYPES, isCharacter } from "../../rules/actors.ts";
import type { Conflict } from "../../rules/conflict/state.ts";
import { afterChoosing, type Plan, type PlanContext } from "../../view/board/plan.ts";

/** What the regions that show the plan are redrawn on. */
export const PLAN = "wulfach plan";

const NEW_PLAN: Plan = { kind: "conflict", opponents: [], allies: [] };

let plan = NEW_PLAN;

export function setPlan(changes: Partial<Plan>): void {
  plan = { ...plan, ...changes };
  noteChange(PLAN);
}

export function resetPlan(changes: Partial<Plan> = {}): void {
  plan = NEW_PLAN;
  setPlan(changes);
}

/** The plan with all that is needed to read it. A plan to join a conflict that has closed is a new conflict's again. */
export function presentPlan({ viewer, world }: ViewContext): { plan: Plan; context: PlanContext } {
  const usual = defaultActor(ACTOR_TYPES);
  const context: PlanContext = { viewer, world, usualActor: usual && addressOf(usual), joined: undefined };
  if (plan.kind !== "join") return { plan, context };
  const card = visibleCard(plan.card ?? "")?.card as Card<Conflict> | undefined;
  return card?.open ? { plan, context: { ...context, joined: card.state } } : { plan: NEW_PLAN, context };
}

export function changePlan(change: (plan: Plan, context: PlanContext) => Plan): void {
  const present = presentPlan(plainContext());
  setPlan(change(present.plan, present.context));
}

export function choose(address = ""): void {
  changePlan((present, context) => afterChoosing(present, address, context));
}

/** The UUIDs of the Wulfach tokens that this user has targeted. */
export function targetedTokens(): string[] {
  return targetedActors().filter(isCharacter).map(addressOf);
}
