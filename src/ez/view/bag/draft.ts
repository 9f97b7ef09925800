import { same } from "../../../core/json.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Text } from "../../../core/text.ts";
import type { ViewContext } from "../../../core/view.ts";
import { FATE_PRESETS } from "../../rules/bag/fate/state.ts";
import { edgesLabel } from "../../rules/bag/labels.ts";
import { type BagKind, listedTokens, readNotation } from "../../rules/bag/notation/read.ts";
import { ABBREVIATIONS } from "../../rules/bag/notation/words.ts";
import { isVersus, type PoolState } from "../../rules/bag/pool/state.ts";
import { edgeOf, isFixed, traitsAmong, withRuins } from "../../rules/bag/pool/traits.ts";
import { type Base, type Edge, type Part, POWERS, type Recipe } from "../../rules/bag/recipe.ts";
import type { ProposedPart } from "../../rules/bag/schemas.ts";
import { codeOf, type Group } from "../../rules/bag/tokens.ts";
import { presentPlace } from "../../rules/state/story.ts";
import type { Trait } from "../../rules/state/traits.ts";

const isBareEdge = (part: Part): part is Edge => part.kind === "edge" && !part.name;

/** Whether notation can say all of it. Typing replaces these parts and leaves the others. */
function isTypable(part: Part): boolean {
  if (part.kind === "add") return !part.token.source && !part.token.meaning;
  return isBareEdge(part) || part.kind === "discretion" || part.kind === "magic";
}

/**
 * A bag in the builder, which clicks and typing both change. An amendment is kept as its difference from the card,
 * so that it stays true while the card is played on.
 */
export class Draft {
  kind: BagKind = "pool";
  base: Base = "hard";
  goal = "";
  actor = "";
  opponent = "";
  /** The notation as it was typed, until a click rewrites it. */
  typed: string | undefined;
  fault: Refusal | undefined;
  /** The names of a fate bag's options, by token code. */
  readonly labels = new Map<string, string>();
  #added: Part[] = [];
  readonly #dropped: Part[] = [];

  /** `card` gives the present state of the bag that is being amended, if one is. */
  constructor(
    public context: ViewContext,
    readonly card: () => PoolState | undefined = () => undefined,
  ) {
    const state = card();
    if (!state) return;
    this.kind = isVersus(state) ? "versus" : "pool";
    this.base = state.recipe.base;
    this.goal = state.goal;
    this.opponent = state.opponent.actor ?? "";
  }

  get drawer(): string {
    return this.card()?.drawer.actor ?? this.actor;
  }

  get #cardParts(): Part[] {
    return this.card()?.recipe.parts ?? [];
  }

  get #drop(): number[] {
    const drop: number[] = [];
    for (const gone of this.#dropped)
      drop.push(this.#cardParts.findIndex((part, i) => !drop.includes(i) && same(part, gone)));
    return drop.filter((index) => index >= 0);
  }

  /** With the ruins that will join it. */
  get recipe(): Recipe {
    const [drop, { world }] = [this.#drop, this.context];
    const parts = [...this.#cardParts.filter((_, i) => !drop.includes(i)), ...this.#added];
    const drawers = this.kind === "versus" ? [this.drawer, this.opponent] : [this.drawer];
    return {
      base: this.base,
      parts: this.kind === "fate" ? parts : withRuins(world, parts, drawers, presentPlace(world)),
    };
  }

  /** The parts that this user can change. */
  get parts(): Part[] {
    return this.recipe.parts.filter((part) => !isFixed(this.context.world, part, this.context.viewer.isGM));
  }

  /** What the actor, the opponent and the place have, or inherit. */
  get traits(): Trait[] {
    const { world } = this.context;
    return traitsAmong(world, [world.actor(this.drawer), world.actor(this.opponent), presentPlace(world)]);
  }

  get bareEdges(): number {
    return this.parts.filter(isBareEdge).reduce((sum, { power }) => sum + power, 0);
  }

  get fateGroups(): Group[] {
    return listedTokens({ base: "none", parts: this.parts }).map(({ token, count }) => ({
      token: { ...token, meaning: this.labels.get(codeOf(token))?.trim() || undefined },
      count,
    }));
  }

  /** The pieces of the notation field, to be written end to end. */
  get notation(): Text[] {
    if (this.typed !== undefined) return [this.typed];
    const { base, parts, bareEdges } = this;
    const isList = base === "none";
    const tokens = parts.flatMap((part) =>
      part.kind === "add" && isTypable(part) ? part.count + codeOf(part.token) : [],
    );
    const discretion = parts.find((part) => part.kind === "discretion")?.count;
    return [
      isList ? tokens.join(" ") : base === "versus" ? "" : ABBREVIATIONS[base],
      parts.some(({ kind }) => kind === "magic") ? (isList ? " M" : "M") : "",
      discretion ? (discretion > 0 ? `+${discretion}` : String(discretion)) : "",
      ...(isList ? [] : tokens.map((term) => `+${term}`)),
      ...(bareEdges ? [" + ", edgesLabel(bareEdges)] : []),
    ];
  }

  /** Takes out the parts that `goes` picks, and puts in the new ones. */
  change(goes: (part: Part) => boolean, ...parts: Part[]): void {
    for (const part of this.parts.filter(goes)) {
      if (this.#added.includes(part)) this.#added = this.#added.toSpliced(this.#added.indexOf(part), 1);
      else this.#dropped.push(part);
    }
    this.#added.push(...parts);
    this.typed = this.fault = undefined;
  }

  add(...parts: Part[]): void {
    this.change(() => false, ...parts);
  }

  setKind(kind: BagKind): void {
    if (kind === this.kind) return;
    this.change(() => true);
    this.kind = kind;
    this.base = kind === "versus" ? "versus" : "hard";
    if (kind === "fate") this.type(FATE_PRESETS.luck);
  }

  /** The tokens of a typed list were the whole bag, so they give way to a base. */
  setBase(base: Base): void {
    this.change((part) => this.base === "none" && part.kind === "add" && isTypable(part));
    this.base = base;
  }

  /** Traits that left the conflict with their holder count no longer. */
  setParty(role: "actor" | "opponent", uuid: string): void {
    this[role] = uuid;
    if (this.opponent === this.drawer) this.opponent = "";
    const present = this.traits.map(({ item }) => item.uuid);
    this.change((part) => part.kind === "edge" && Boolean(part.item) && !present.includes(part.item ?? ""));
  }

  shiftBareEdges(by: number): void {
    const power = this.bareEdges + by;
    this.change(isBareEdge, ...(power ? [{ kind: "edge", power } as const] : []));
  }

  powerOf(uuid: string): number {
    return this.parts.find((part): part is Edge => part.kind === "edge" && part.item === uuid)?.power ?? 0;
  }

  /** E2: each click on one side takes a trait to the next power, and after the last takes it out. */
  countTrait(uuid: string, sign: number): void {
    const trait = this.traits.find(({ item }) => item.uuid === uuid);
    const power = POWERS.find((next) => next > sign * this.powerOf(uuid));
    const edges = trait && power ? [edgeOf(trait, sign * power)] : [];
    this.change((part) => part.kind === "edge" && part.item === uuid, ...edges);
  }

  /** Text that cannot be read leaves the bag as it was, and is kept with its fault. */
  type(text: string): void {
    try {
      const { recipe, goal } = readNotation(text, this.kind);
      const magic = this.parts.find(({ kind }) => kind === "magic");
      this.change(isTypable, ...recipe.parts.map((part) => (part.kind === "magic" ? (magic ?? part) : part)));
      this.base = recipe.base;
      this.goal = goal || this.goal;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.fault = error;
    }
    this.typed = text;
  }

  /** What the writer is asked for. */
  get proposal(): { base: Base; goal: string; parts: ProposedPart[]; drop: number[] } {
    const parts = this.#added.map((part) =>
      part.kind === "edge" && part.item ? { kind: "trait", item: part.item, power: part.power } : part,
    );
    return { base: this.base, goal: this.goal, parts: parts as ProposedPart[], drop: this.#drop };
  }
}
