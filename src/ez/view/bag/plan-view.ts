import { Refusal } from "../../../core/refusal.ts";
import { type Line, line, type Text } from "../../../core/text.ts";
import type { Option, ViewContext } from "../../../core/view.ts";
import { addressOf, knowsOf, owns, type World } from "../../../core/world.ts";
import { build, checkLimits } from "../../rules/bag/build.ts";
import { FATE_PRESETS } from "../../rules/bag/fate/state.ts";
import { sumOf } from "../../rules/bag/labels.ts";
import type { BagKind } from "../../rules/bag/notation/parts.ts";
import { printBag, printTokens } from "../../rules/bag/notation/print.ts";
import { NotationRefusal } from "../../rules/bag/notation/refusal.ts";
import { bagHints, type Hint } from "../../rules/bag/pool/hints.ts";
import { unnamedSide } from "../../rules/bag/pool/state.ts";
import { desperateTokens, isRuin } from "../../rules/bag/recipe.ts";
import { codeOf, SYMBOLS, type TokenSymbol } from "../../rules/bag/tokens.ts";
import { eachOnce, presentActors } from "../../rules/state/presence.ts";
import { ACTOR_TYPES, DRAWER_TYPES, type EzActor, isEzActor, isOneOf } from "../../rules/state/records.ts";
import type { Adjustment } from "./adjustments.ts";
import { type FateBagView, fateBagView } from "./fate-card.ts";
import { blockHints } from "./hints.ts";
import { type OddsView, oddsView } from "./odds.ts";
import { fateGroupsOf, notationOf, type Plan, preparedBagOf, recipeOf, typedText, type WholeBag } from "./plan.ts";
import {
  COLOUR_OPTIONS,
  type PartView,
  partViews,
  type RecipeControls,
  recipeControls,
  type SideNames,
} from "./recipe-controls.ts";
import { type BagView, bagView, type TokenView, tokenView } from "./tokens.ts";

interface PoolPreview {
  sum: Text;
  bag: BagView | undefined;
  /** Why nothing would be drawn. */
  decision: Text | undefined;
  odds: OddsView | undefined;
  hints: Hint[];
}

interface Fault {
  reason: Line;
  /** The typed text, split around its faulty part (E45). */
  marked: { before: string; part: string; after: string } | undefined;
}

export interface PlanView {
  kinds: { kind: BagKind; label: Text; isChosen: boolean }[];
  goal: string;
  notation: Text[];
  conflict:
    | {
        drawers: Option[];
        opponents: Option[];
        controls: RecipeControls;
        parts: PartView[];
        colours: Option[];
        symbols: readonly TokenSymbol[];
        desperate: { adjustment: Adjustment; name: Text }[];
      }
    | undefined;
  presets: { notation: string; label: Text; isChosen: boolean }[];
  pool: PoolPreview | undefined;
  fate: (FateBagView & { options: (TokenView & { named: string })[] }) | undefined;
  fault: Fault | undefined;
  /** What dragging it to the hotbar keeps. */
  prepared: { bag: WholeBag; notation: string } | undefined;
}

function sideNamesOf({ actor, opponent, kind }: Plan, world: World): SideNames {
  return {
    V: world.actor(actor)?.name ?? unnamedSide("V", kind === "versus"),
    X: world.actor(opponent)?.name ?? unnamedSide("X", kind === "versus"),
  };
}

/** Those present come first, since they carry their tokens' names. */
function sideOptions(plan: Plan, side: "actor" | "opponent", context: ViewContext): Option[] {
  const { viewer, world } = context;
  const chosen = world.actor(plan[side]);
  const other = world.actor(plan[side === "actor" ? "opponent" : "actor"]);
  const listed = world
    .actors(ACTOR_TYPES)
    .filter((actor) => knowsOf(viewer, actor) && isEzActor(actor) && !actor.system.shelved);
  const mayTake = (actor: EzActor): boolean =>
    side === "opponent" || (isOneOf(DRAWER_TYPES, actor.type) && owns(viewer, actor));
  const actors = eachOnce([...listed, ...presentActors(world), chosen]).filter(
    (actor) => actor.uuid === chosen?.uuid || (mayTake(actor) && actor.uuid !== other?.uuid),
  );
  const options = actors.map((actor) => ({
    value: addressOf(actor),
    label: actor.name,
    selected: actor.uuid === chosen?.uuid,
  }));
  return [
    { value: "", label: line("bag.builder.nobody"), selected: !chosen },
    ...options.sort((a, b) => a.label.localeCompare(b.label)),
  ];
}

function conflictOf(plan: Plan, context: ViewContext): PlanView["conflict"] {
  const recipe = recipeOf(plan, context.world);
  const names = sideNamesOf(plan, context.world);
  return {
    drawers: sideOptions(plan, "actor", context),
    opponents: sideOptions(plan, "opponent", context),
    controls: recipeControls(recipe, plan.kind === "versus" ? names : undefined),
    parts: partViews(recipe, names, true, context),
    colours: COLOUR_OPTIONS,
    symbols: SYMBOLS,
    desperate: (["V", "X"] as const).map((side) => ({
      adjustment: { set: "add", part: { kind: "add", ...desperateTokens(side) } },
      name: names[side],
    })),
  };
}

function poolPreview(plan: Plan, context: ViewContext): PoolPreview {
  const { world } = context;
  const recipe = recipeOf(plan, world);
  const bag = build(recipe);
  const names = plan.kind === "versus" ? sideNamesOf(plan, world) : undefined;
  const decision = names
    ? line("bag.end.decided", { name: names[bag.outcome === "automatic" ? "V" : "X"] })
    : line(`bag.end.${bag.outcome}`);
  const isDrawn = bag.outcome === "draw";
  return {
    sum: sumOf(recipe, bag),
    bag: isDrawn ? bagView(bag.groups, context, Boolean(names)) : undefined,
    decision: isDrawn ? undefined : decision,
    odds: oddsView(bag, { V: 0, X: 0, names }, world),
    hints: [...blockHints([world.actor(plan.actor)], context), ...bagHints(bag)],
  };
}

type Preview = Pick<PlanView, "pool" | "fate" | "fault" | "prepared">;

function previewOf(plan: Plan, context: ViewContext): Preview {
  const groups = fateGroupsOf(plan);
  const bag = preparedBagOf(plan);
  if (!groups) {
    const pool = poolPreview(plan, context);
    const recipe = recipeOf(plan, context.world);
    // A ruin joins by itself whenever the bag is opened, so it is no part of what is kept.
    const notation = printBag(build({ ...recipe, parts: recipe.parts.filter((part) => !isRuin(part)) }));
    return { pool, fate: undefined, fault: undefined, prepared: notation ? { bag, notation } : undefined };
  }
  checkLimits(groups);
  const options = groups.map(({ token }) => ({
    ...tokenView(token, context),
    named: plan.fate.labels[codeOf(token)] ?? token.meaning ?? "",
  }));
  return {
    pool: undefined,
    fate: { ...fateBagView(groups, context), options },
    fault: undefined,
    prepared: { bag, notation: printTokens(groups) },
  };
}

function previewOrFault(plan: Plan, context: ViewContext): Preview {
  try {
    return previewOf(plan, context);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const typed = typedText(plan) ?? "";
    const span = error instanceof NotationRefusal ? error.span : undefined;
    const marked = span && {
      before: typed.slice(0, span.start),
      part: typed.slice(span.start, span.end),
      after: typed.slice(span.end),
    };
    return { pool: undefined, fate: undefined, prepared: undefined, fault: { reason: error.reason, marked } };
  }
}

export function kindChoices(chosen?: BagKind): PlanView["kinds"] {
  return (["pool", "versus", "fate"] as const).map((kind) => ({
    kind,
    label: line(`bag.builder.kind.${kind}`),
    isChosen: kind === chosen,
  }));
}

export function planView(plan: Plan, context: ViewContext): PlanView {
  const isFate = plan.kind === "fate";
  const presets = Object.entries(FATE_PRESETS).map(([name, notation]) => ({
    notation,
    label: line(`bag.fate.preset.${name}`),
    isChosen: notation === plan.fate.typed,
  }));
  return {
    kinds: kindChoices(plan.kind),
    goal: plan.goal,
    notation: notationOf(plan),
    conflict: isFate ? undefined : conflictOf(plan, context),
    presets: isFate ? presets : [],
    ...previewOrFault(plan, context),
  };
}
