import type { Control } from "../../../foundry/ui/actions.ts";
import { BASES, desperateTokens, type Part, SUPPORTS } from "../../rules/bag/recipe.ts";
import { type Colour, COLOURS, plain, SYMBOLS, type TokenSymbol } from "../../rules/bag/tokens.ts";
import type { Draft } from "../../view/bag/draft.ts";
import { COMMAND_KINDS } from "./command-kinds.ts";

function oneOf<Option>(options: readonly Option[], value: unknown): Option | undefined {
  return options.find((option) => option === value);
}

function textOf(value: unknown): string | undefined {
  return (typeof value === "string" && value.trim()) || undefined;
}

function tokensOf({ data, fields }: Control): { symbol: TokenSymbol; colour: Colour; meaning?: string; count: number } {
  const [symbol = "V", colour = ""] = [oneOf(SYMBOLS, data.value), oneOf(COLOURS, fields.colour)];
  return { symbol, colour, meaning: textOf(fields.meaning), count: Number(fields.count) };
}

/** A bag has at most one part of these kinds. */
function setOnly(draft: Draft, kind: Part["kind"], part: Part | false | undefined): void {
  draft.change((other) => other.kind === kind, ...(part ? [part] : []));
}

/** What each of the builder's buttons and lists does to the draft. */
export const EDITS: Record<string, (draft: Draft, control: Control) => void> = {
  kind: (draft, { data }) => draft.setKind(oneOf(Object.values(COMMAND_KINDS), data.value) ?? "pool"),
  actor: (draft, { value }) => draft.setParty("actor", String(value)),
  opponent: (draft, { value }) => draft.setParty("opponent", String(value)),
  preset: (draft, { data }) => draft.type(data.value ?? ""),
  base: (draft, { data }) => draft.setBase(oneOf(BASES, data.value) ?? "hard"),
  edges: (draft, { data }) => draft.shiftBareEdges(Number(data.value)),
  trait: (draft, { data }) => draft.countTrait(data.item ?? "", Number(data.value)),
  named: (draft, { data, fields }) =>
    draft.add({ kind: "edge", name: textOf(fields.name), power: Number(data.value) * Number(fields.power) }),
  limiter: (draft, { fields }) =>
    draft.add({ kind: "limiter", name: textOf(fields.name) ?? "", cost: Number(fields.power) }),
  desperate: (draft, { data }) => draft.add({ kind: "add", ...desperateTokens(data.value === "X" ? "X" : "V") }),
  discretion(draft, { data }) {
    const count = Number(data.value);
    setOnly(draft, "discretion", count !== 0 && { kind: "discretion", count });
  },
  magic(draft, { data }) {
    setOnly(draft, "magic", data.value !== "none" && { kind: "magic", boosts: data.value === "boosts" });
  },
  support(draft, { value }) {
    const effect = oneOf(SUPPORTS, value);
    setOnly(draft, "support", effect && { kind: "support", effect });
  },
  anomaly(draft, { data, fields }) {
    const token = { symbol: "O", colour: "b", source: "anomaly", meaning: textOf(fields.meaning) } as const;
    draft.add({ kind: "add", token: fields.returns ? { ...token, returns: true } : token, count: Number(data.value) });
  },
  addTokens(draft, control) {
    const { count, ...token } = tokensOf(control);
    draft.add({ kind: "add", token, count });
  },
  recolour(draft, control) {
    const { symbol, ...change } = tokensOf(control);
    draft.add({ kind: "recolour", token: plain(symbol), ...change });
  },
  removePart(draft, { data }) {
    const gone = draft.recipe.parts[Number(data.value)];
    draft.change((part) => part === gone);
  },
};
