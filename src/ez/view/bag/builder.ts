import { Refusal } from "../../../core/refusal.ts";
import { line, type Text } from "../../../core/text.ts";
import type { ViewContext } from "../../../core/view.ts";
import { build, checkLimits } from "../../rules/bag/build.ts";
import { FATE_PRESETS } from "../../rules/bag/fate/state.ts";
import { baseLabel, sumOf } from "../../rules/bag/labels.ts";
import { printBag, printTokens } from "../../rules/bag/notation/print.ts";
import { isFateList, NotationRefusal } from "../../rules/bag/notation/read.ts";
import { ABBREVIATIONS } from "../../rules/bag/notation/words.ts";
import { bagHints } from "../../rules/bag/pool/hints.ts";
import { BASES, isRuin, POWERS, SUPPORTS } from "../../rules/bag/recipe.ts";
import { codeOf, SYMBOLS } from "../../rules/bag/tokens.ts";
import { countsNow, sightOf, type Trait } from "../../rules/state/traits.ts";
import type { Draft } from "./draft.ts";
import { fateBagView } from "./fate-card.ts";
import { oddsView } from "./odds.ts";
import { blockHints, COLOUR_OPTIONS, partView } from "./pool-card.ts";
import { bagView, tokenView } from "./tokens.ts";

export interface Choice {
  uuid: string;
  name: string;
}

/** Whom the user may draw for, and whom they may draw against. */
export interface Cast {
  actors: Choice[];
  opponents: Choice[];
}

/** A row of buttons, of which one is pressed. */
function choices<Value>(
  values: readonly Value[],
  present: Value,
  label: (value: Value) => Text,
  hint?: (value: Value) => Text,
): object[] {
  return values.map((value) => ({
    value,
    label: label(value),
    hint: hint?.(value),
    pressed: String(value === present),
  }));
}

function sideNames(draft: Draft, { world }: ViewContext): { V: Text; X: Text } {
  return {
    V: world.actor(draft.drawer)?.name ?? line("bag.player.V"),
    X: world.actor(draft.opponent)?.name ?? line("bag.player.X"),
  };
}

function traitView(draft: Draft, { item }: Trait, { viewer }: ViewContext): object {
  const [power, seesAll] = [draft.powerOf(item.uuid), sightOf(item, viewer) === "all"];
  const isStruck = draft.recipe.parts.some((part) => part.kind === "edge" && part.item === item.uuid && part.struck);
  return {
    uuid: item.uuid,
    name: item.name,
    value: seesAll && item.type === "track" ? `${item.system.value}/${item.system.max}` : "",
    isHidden: item.system.hidden === "all",
    isOff: isStruck || (seesAll && !power && !countsNow(item)),
    for: Math.max(0, power),
    against: Math.max(0, -power),
  };
}

function holdersView(draft: Draft, context: ViewContext): object[] {
  const traits = draft.traits.filter(({ item }) => sightOf(item, context.viewer) !== "none");
  const holders = new Map(traits.map(({ holder }) => [holder.uuid, holder.name]));
  return [...holders].map(([uuid, name]) => ({
    name,
    traits: traits.filter(({ holder }) => holder.uuid === uuid).map((trait) => traitView(draft, trait, context)),
  }));
}

function conflictControls(draft: Draft, context: ViewContext): object {
  const { parts, bareEdges } = draft;
  const isVersus = draft.kind === "versus";
  const [names, magic] = [sideNames(draft, context), parts.find((part) => part.kind === "magic")];
  const discretion = parts.find((part) => part.kind === "discretion")?.count ?? 0;
  const support = parts.find((part) => part.kind === "support")?.effect;
  const versusLabel = (count: number): Text => (count ? names[count > 0 ? "V" : "X"] : line("bag.builder.none"));
  return {
    bases: isVersus ? undefined : choices(BASES, draft.base, baseLabel, (base) => ABBREVIATIONS[base as "hard"]),
    discretion: isVersus
      ? choices([1, 0, -1], discretion, versusLabel)
      : choices([0, 1, 2, 3, 4], discretion, String, (count) => line(`bag.builder.approach.${count}`)),
    edges: bareEdges > 0 ? `+${bareEdges}` : String(bareEdges).replace("-", "−"),
    holders: holdersView(draft, context),
    magic: choices(["none", "enables", "boosts"], magic ? (magic.boosts ? "boosts" : "enables") : "none", (use) =>
      line(`bag.builder.${use}`),
    ),
    supports: SUPPORTS.map((value) => ({ value, label: line(`bag.support.${value}`), selected: value === support })),
    powers: POWERS.map((value) => ({ value, label: line("bag.builder.powerOf", { power: value }) })),
    colours: COLOUR_OPTIONS,
    symbols: SYMBOLS,
    sides: (["V", "X"] as const).map((side) => ({ side, name: isVersus ? names[side] : line(`bag.side.${side}`) })),
  };
}

function fatePreview(draft: Draft, context: ViewContext): object {
  const groups = draft.fateGroups;
  checkLimits(groups);
  return { isFate: true, notation: printTokens(groups), command: "fate", ...fateBagView(groups, context) };
}

function conflictPreview(draft: Draft, context: ViewContext): object {
  const { recipe } = draft;
  const state = draft.card();
  const bag = build(recipe, state?.out);
  const names = draft.kind === "versus" ? sideNames(draft, context) : undefined;
  const decision = names
    ? line("bag.end.decided", { name: names[bag.outcome === "automatic" ? "V" : "X"] })
    : line(`bag.end.${bag.outcome}`);
  return {
    // A ruin joins by itself when the notation is used, so it is no part of it.
    notation: printBag(build({ ...recipe, parts: recipe.parts.filter((part) => !isRuin(part)) })),
    command: names ? undefined : "pool",
    sum: sumOf(recipe, bag),
    fresh: state && printTokens(build(recipe).groups),
    ...(bag.outcome === "draw" ? { bag: bagView(bag.groups, context) } : { decision }),
    odds: oddsView(bag, { V: 0, X: 0, ...state?.chains, names }, context.world),
    hints: [...blockHints([context.world.actor(draft.drawer)], context), ...bagHints(bag)],
  };
}

/** E45: the text with its faulty part marked. */
function faultView(fault: Refusal, typed = ""): object {
  if (!(fault instanceof NotationRefusal)) return { reason: fault.reason };
  const { start, end } = fault.span;
  return {
    reason: fault.reason,
    before: typed.slice(0, start),
    part: typed.slice(start, end),
    after: typed.slice(end),
  };
}

export function opensFate(draft: Draft): boolean {
  const typed = { base: draft.base, parts: draft.parts };
  return draft.kind === "fate" || (!draft.card() && isFateList(typed));
}

function previewView(draft: Draft, context: ViewContext): object {
  try {
    if (draft.fault) throw draft.fault;
    return { preview: opensFate(draft) ? fatePreview(draft, context) : conflictPreview(draft, context) };
  } catch (error) {
    if (error instanceof Refusal) return { fault: faultView(error, draft.typed) };
    throw error;
  }
}

export function builderView(draft: Draft, context: ViewContext, { actors, opponents }: Cast): object {
  const { recipe, parts } = draft;
  const isFate = draft.kind === "fate";
  const options = (list: Choice[], present: string): object[] =>
    list.map((choice) => ({ ...choice, selected: choice.uuid === present }));
  const presets = Object.entries(FATE_PRESETS).map(([name, value]) => ({
    value,
    label: line(`bag.fate.preset.${name}`),
    hint: value,
    pressed: String(draft.typed === value),
  }));
  return {
    isAmending: Boolean(draft.card()),
    kinds: choices(["pool", "versus", "fate"], draft.kind, (kind) => line(`bag.builder.kind.${kind}`)),
    goal: draft.goal,
    notation: draft.notation,
    actors: options(actors, draft.actor),
    opponents: options(
      opponents.filter(({ uuid }) => uuid !== draft.drawer),
      draft.opponent,
    ),
    mayPickOpponent: !draft.card() || draft.kind === "pool" || context.viewer.isGM,
    conflict: isFate ? undefined : conflictControls(draft, context),
    presets: isFate ? presets : undefined,
    options: opensFate(draft)
      ? draft.fateGroups.map(({ token }) => ({
          ...tokenView(token, context),
          meaning: draft.labels.get(codeOf(token)),
        }))
      : undefined,
    parts: opensFate(draft)
      ? []
      : recipe.parts.map((part, index) => ({ ...partView(part, index, context), mayRemove: parts.includes(part) })),
    ...previewView(draft, context),
  };
}
