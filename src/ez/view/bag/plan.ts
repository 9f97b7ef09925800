import { Refusal } from "../../../core/refusal.ts";
import type { Text } from "../../../core/text.ts";
import type { ViewContext } from "../../../core/view.ts";
import type { World } from "../../../core/world.ts";
import type { FateOpening } from "../../rules/bag/fate/moves.ts";
import { FATE_PRESETS } from "../../rules/bag/fate/state.ts";
import { edgesLabel } from "../../rules/bag/labels.ts";
import type { BagKind } from "../../rules/bag/notation/parts.ts";
import { printTokens } from "../../rules/bag/notation/print.ts";
import { listedTokens, readNotation } from "../../rules/bag/notation/read.ts";
import { ABBREVIATIONS } from "../../rules/bag/notation/words.ts";
import type { PoolOpeningRequest } from "../../rules/bag/pool/moves.ts";
import { edgeOf, traitsAmong, withRuins } from "../../rules/bag/pool/traits.ts";
import type { Difficulty, Part, Recipe } from "../../rules/bag/recipe.ts";
import type { ProposedPart } from "../../rules/bag/schemas.ts";
import { codeOf, type Group } from "../../rules/bag/tokens.ts";
import { presentPlace } from "../../rules/state/story.ts";
import { traitAt } from "../../rules/state/traits.ts";
import { type Adjustment, amendmentFor, bareEdgesIn, isBareEdge } from "./adjustments.ts";
import { signed } from "./recipe-controls.ts";

/** A bag that is being built. Clicks and typing both change it, and nothing is sent until it is opened. */
export interface Plan {
  kind: BagKind;
  goal: string;
  /** The UUID of an actor or token, or blank. */
  actor: string;
  opponent: string;
  /** The base of a conflict with the GM. It is kept while another kind of bag is chosen. */
  base: Difficulty | "none";
  parts: ProposedPart[];
  /** The notation as it was typed, until a click changes something that it says. */
  typed: string | undefined;
  /** Notation cannot say that magic boosts, so that is remembered while it is retyped. */
  magicBoosts: boolean;
  fate: { typed: string; labels: Record<string, string> };
}

export function newPlan(kind: BagKind, actor = "", opponent = "", goal = ""): Plan {
  const fate = { typed: FATE_PRESETS.luck, labels: {} };
  return { kind, goal, actor, opponent, base: "hard", parts: [], typed: undefined, magicBoosts: false, fate };
}

/** Whether notation can say all of a part. Typing replaces these, and leaves the others. */
function isTypable(part: Part | ProposedPart): boolean {
  if (part.kind === "add") return !("source" in part.token && part.token.source);
  return isBareEdge(part) || part.kind === "discretion" || part.kind === "magic";
}

export function typedText(plan: Plan): string | undefined {
  return plan.kind === "fate" ? plan.fate.typed : plan.typed;
}

/** Text that cannot be read is kept as it is, and leaves the bag as it was. */
export function typeInto(plan: Plan, text: string): void {
  if (plan.kind === "fate") plan.fate.typed = text;
  else plan.typed = text;
  try {
    const { recipe, goal } = readNotation(text, plan.kind);
    plan.goal = goal || plan.goal;
    if (plan.kind === "fate") return;
    const typed = recipe.parts.map((part) => (part.kind === "magic" ? { ...part, boosts: plan.magicBoosts } : part));
    plan.parts = [...plan.parts.filter((part) => !isTypable(part)), ...(typed as ProposedPart[])];
    if (recipe.base !== "versus") plan.base = recipe.base;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Its parts are the plan's, in order, and then the ruins that will join them. */
export function recipeOf(plan: Plan, world: World): Recipe {
  const parts = plan.parts.map((part): Part => {
    if (part.kind !== "trait") return part;
    const trait = traitAt(world, part.item);
    return trait ? edgeOf(trait, part.power) : { kind: "edge", power: 0, name: "?", item: part.item };
  });
  const isVersus = plan.kind === "versus";
  const drawers = isVersus ? [plan.actor, plan.opponent] : [plan.actor];
  return { base: isVersus ? "versus" : plan.base, parts: withRuins(world, parts, drawers, presentPlace(world)) };
}

export function adjustPlan(plan: Plan, adjustment: Adjustment, world: World): void {
  const { base, drop, parts } = amendmentFor(recipeOf(plan, world), adjustment);
  const gone = plan.parts.filter((_, index) => drop.includes(index));
  plan.parts = [...plan.parts.filter((part) => !gone.includes(part)), ...parts];
  if (base && base !== "versus") plan.base = base;
  if (adjustment.set === "magic") plan.magicBoosts = adjustment.value === "boosts";
  if (base || [...gone, ...parts].some(isTypable)) plan.typed = undefined;
}

/** Nobody is on both sides, and the traits of whoever has left count no longer. */
export function setSide(plan: Plan, side: "actor" | "opponent", address: string, context: ViewContext): void {
  const { world } = context;
  const other = side === "actor" ? "opponent" : "actor";
  const leaving = world.actor(plan[side]);
  plan[side] = address;
  if (address && world.actor(plan[other])?.uuid === world.actor(address)?.uuid) plan[other] = "";

  const staying = traitsAmong(world, [world.actor(plan.actor), world.actor(plan.opponent), presentPlace(world)]);
  const gone = traitsAmong(world, [leaving])
    .map(({ item }) => item.uuid)
    .filter((uuid) => !staying.some(({ item }) => item.uuid === uuid));
  plan.parts = plan.parts.filter((part) => part.kind !== "trait" || !gone.includes(part.item));
}

/** The pieces of the notation field, to be written end to end. */
export function notationOf(plan: Plan): Text[] {
  const typed = typedText(plan);
  if (typed !== undefined) return [typed];
  const { base, kind, parts } = plan;
  const groups = parts.flatMap((part) =>
    part.kind === "add" && isTypable(part) ? printTokens([part], { meanings: true }) : [],
  );
  const isList = base === "none" && kind === "pool";
  const discretion = parts.find((part) => part.kind === "discretion")?.count;
  const edges = bareEdgesIn(parts);
  return [
    isList ? groups.join(" ") : "",
    kind === "pool" && base !== "none" ? ABBREVIATIONS[base] : "",
    parts.some((part) => part.kind === "magic") ? (isList ? " M" : "M") : "",
    discretion ? signed(discretion) : "",
    ...(isList ? [] : groups.map((group) => `+${group}`)),
    ...(edges ? [" + ", edgesLabel(edges)] : []),
  ];
}

/** The fate bag that the plan makes, if it makes one: a list of only O is one too (E42). Throws what its text does. */
export function fateGroupsOf(plan: Plan): Group[] | undefined {
  const typed = typedText(plan);
  const read = typed === undefined ? undefined : readNotation(typed, plan.kind);
  if (read?.kind !== "fate") return undefined;
  return listedTokens(read.recipe).map(({ token, count }) => {
    const meaning = plan.fate.labels[codeOf(token)]?.trim() || token.meaning;
    return { token: { ...token, meaning }, count };
  });
}

/** Throws a Refusal if its text cannot be read. */
export function preparedBagOf(plan: Plan): WholeBag {
  const { goal, parts, actor, opponent } = plan;
  const groups = fateGroupsOf(plan);
  if (groups) return { goal, groups };
  const base = plan.kind === "versus" ? "versus" : plan.base;
  return { goal, base, parts, actor: actor || undefined, opponent: opponent || undefined };
}

/** All that opens a bag, which is what a macro on the hotbar keeps. */
export type WholeBag = PoolOpeningRequest | FateOpening;
