import { openBoard } from "../../../foundry/board/entry.ts";
import { select } from "../../../foundry/board/selection.ts";
import { noteChange } from "../../../foundry/watch.ts";
import type { BagKind } from "../../rules/bag/notation/parts.ts";
import { newPlan, type Plan, typeInto } from "../../view/bag/plan.ts";

/** What a view of the plan is redrawn on. */
export const PLAN = "ez plan";

/** The bag that this user is building on the board, if any. It outlasts a look at another tab. */
let plan: Plan | undefined;

/** A GM's way to end the session takes the plan's place in the middle. */
let showsEnding = false;

export function isEndingSession(): boolean {
  return showsEnding;
}

export function showSessionEnding(isShown: boolean): void {
  showsEnding = isShown;
  noteChange(PLAN);
  if (isShown) select({ card: "" });
}

export function presentPlan(): Plan | undefined {
  return plan;
}

export function setPlan(next: Plan | undefined): void {
  plan = next;
  noteChange(PLAN);
}

export function changePlan(change: (plan: Plan) => void): void {
  if (plan) change(plan);
  noteChange(PLAN);
}

export interface PlanStart {
  kind?: BagKind;
  actor?: string;
  opponent?: string;
  goal?: string;
  /** Text for the notation field. */
  notation?: string;
}

export async function startPlan({ kind = "pool", actor, opponent, goal, notation }: PlanStart): Promise<void> {
  const next = newPlan(kind, actor, opponent, goal);
  if (notation) typeInto(next, notation);
  showSessionEnding(false);
  setPlan(next);
  await openBoard({ game: "ez", card: "" });
}
