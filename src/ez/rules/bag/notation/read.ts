import { Refusal } from "../../../../core/refusal.ts";
import { line, type Text } from "../../../../core/text.ts";
import { activeParts, type Difficulty, MAX_DISCRETION, type Part, type Recipe } from "../recipe.ts";
import { codeOf, type Group, MAX_GROUP, put } from "../tokens.ts";
import { lex, type Lexeme, type Span } from "./lexer.ts";
import { edgeSign, type Heading, headingOf, isSpelledOut, tokenOf } from "./words.ts";

const MAX_NOTATION = 200;
const NAMES =
  /^([^#+]+?)\s+(?:vs\.?|versus|contro|kontra)\s+([^#+]+?)(\s*[#+].*|\s+[-−]?\d+\s*\p{L}.*|\s+[-−]\d.*)?$/isu;
const Z_TOKENS: Group = { token: { symbol: "V", colour: "z" }, count: 3 };

export type BagKind = "pool" | "versus" | "fate";

/** E45: a refusal that points at a part of the text. */
export class NotationRefusal extends Refusal {
  constructor(
    cause: string,
    readonly span: Span,
    params: Record<string, Text>,
  ) {
    super(line(`bag.notation.${cause}`, params));
  }
}

export interface Reading {
  kind: BagKind;
  recipe: Recipe;
  goal: string;
}

class Reader {
  base?: Difficulty;
  readonly parts: Part[] = [];
  readonly #lexemes: Lexeme[];
  readonly #seen = new Set<string>();
  /** The part being read, as far as it has been. */
  #span: Span = { start: 0, end: 0 };

  constructor(
    readonly text: string,
    readonly kind: BagKind,
  ) {
    this.#lexemes = lex(text);
  }

  fail(cause: string, params?: Record<string, Text>): never {
    const { start, end } = this.#span;
    throw new NotationRefusal(cause, this.#span, { part: this.text.slice(start, end), ...params });
  }

  readAll(): void {
    for (let first = this.#lexemes[0]; first; first = this.#lexemes[0]) {
      this.#span = { ...first };
      this.#readPart();
    }
  }

  #take(kind: Lexeme["kind"]): Lexeme | undefined {
    const next = this.#lexemes[0];
    if (next?.kind !== kind) return undefined;
    this.#span.end = next.end;
    return this.#lexemes.shift();
  }

  #once(name: string, cause = "repeated"): void {
    if (this.#seen.has(name)) this.fail(cause);
    this.#seen.add(name);
  }

  #readPart(): void {
    const sign = this.#take("plus") ?? this.#take("minus");
    if (this.#take("dice")) this.fail("dice");
    if (this.#take("fraction")) this.fail("fraction");
    const number = this.#take("number");
    const next = this.#lexemes[0];
    const word = next?.kind === "word" ? next.text : "";
    const isCounted = Boolean(tokenOf(word) || edgeSign(word));
    const touches = word && next?.start === number?.end;
    if (number && !isCounted && (!touches || headingOf(word)?.flags === "m")) return this.#readDiscretion(sign, number);
    if (!this.#take("word")) this.fail(this.#take("other") ? "unknown" : "danglingSign");
    if (sign?.kind === "minus") this.fail("minus");
    if (number && !isCounted) this.#failCounted(number.text, word);
    const heading = headingOf(word);
    if (heading) return this.#readHeading(heading, word);
    if (!isCounted || (!number && !sign)) this.#failUncounted(word, isCounted);
    this.#readCounted(word, Number(number?.text ?? 1));
  }

  /** A zero typed for the letter O is the usual slip. */
  #failCounted(digits: string, word: string): never {
    const token = digits.endsWith("0") && tokenOf(`o${word}`);
    return token ? this.fail("zeroForO", { meant: digits.slice(0, -1) + codeOf(token) }) : this.fail("unknown");
  }

  #failUncounted(word: string, isCounted: boolean): never {
    return this.fail(isCounted || /^[vxo]+$/.test(word) ? "countMissing" : "unknown");
  }

  /** E43 */
  #readDiscretion(sign: Lexeme | undefined, number: Lexeme): void {
    const count = Number(number.text) * (sign?.kind === "minus" ? -1 : 1);
    if (!sign) this.fail("bareNumber");
    if (this.kind === "fate") this.fail("fateTokensOnly");
    if (this.kind === "versus" && Math.abs(count) > 1) this.fail("versusDiscretion");
    if (this.kind === "pool" && count < 0) this.fail("discretionLow");
    if (count > MAX_DISCRETION) this.fail("discretionHigh");
    this.#once("discretion");
    if (count) this.parts.push({ kind: "discretion", count });
  }

  #readHeading({ base, flags }: Heading, word: string): void {
    if (this.kind === "fate") this.fail("fateTokensOnly");
    if (base && this.kind === "versus") this.fail("versusBase");
    if (base) this.#once("base", "twoBases");
    this.base ??= base;
    // "Trudny z przewagą" is Polish for "Hard with an advantage", and says nothing of Z.
    const following = this.#lexemes.find(({ kind }) => kind !== "number");
    if (word === "z" && isSpelledOut(following?.text ?? "")) this.fail("ambiguousZ");
    for (const flag of flags) {
      this.#once(flag);
      this.parts.push(flag === "m" ? { kind: "magic", boosts: false } : { kind: "add", ...Z_TOKENS });
    }
  }

  #readCounted(word: string, count: number): void {
    if (count > MAX_GROUP) this.fail("tooMany", { limit: MAX_GROUP });
    const token = tokenOf(word);
    if (token) this.parts.push({ kind: "add", token, count });
    else if (this.kind === "fate") this.fail("fateTokensOnly");
    else if (count) this.parts.push({ kind: "edge", power: count * edgeSign(word) });
  }
}

/** Whether the text is the whole bag, as `9V 3X` is, or only says what Hard gains, as `+2+3Vg+2Xr` does. */
function isList(text: string, parts: Part[]): boolean {
  const has = (code: string): boolean => parts.some((part) => part.kind === "add" && codeOf(part.token) === code);
  return (lex(text)[0]?.kind === "number" && parts[0]?.kind === "add") || (has("V") && has("X"));
}

/** E42 */
export function isFateList({ base, parts }: Recipe): boolean {
  return base === "none" && parts.every((part) => part.kind === "add" && part.token.symbol === "O");
}

/** Parts the pool from its goal. */
export function splitGoal(text: string): [pool: string, goal: string] {
  const at = text.search(/[#＃﹟]/);
  return at < 0
    ? [text, ""]
    : [
        text.slice(0, at),
        text
          .slice(at + 1)
          .replace(/\s+/g, " ")
          .trim(),
      ];
}

/** Parts the players from the rest of `Ada vs Bo + 1 advantage # goal`. */
export function splitNames(text: string): { names?: [string, string]; rest: string } {
  const [, first, second, rest = ""] = NAMES.exec(text.trim()) ?? [];
  return first && second ? { names: [first, second], rest } : { rest: text };
}

/** E42–E45: reads the whole text, or throws a Refusal. */
export function readNotation(text: string, kind: BagKind = "pool"): Reading {
  const [pool, goal] = splitGoal(text);
  const whole = { start: 0, end: text.length };
  if (text.trim().length > MAX_NOTATION) throw new NotationRefusal("tooLong", whole, { limit: MAX_NOTATION });
  if (kind !== "versus" && !lex(pool).length) throw new NotationRefusal("empty", whole, {});
  const reader = new Reader(pool, kind);
  reader.readAll();
  const { parts } = reader;
  if (kind === "versus") return { kind, recipe: { base: "versus", parts }, goal };
  const base = reader.base ?? (kind === "fate" || isList(pool, parts) ? "none" : "hard");
  return { kind: isFateList({ base, parts }) ? "fate" : kind, recipe: { base, parts }, goal };
}

/** The tokens that a recipe lists, with no rule applied to them: a fate bag. */
export function listedTokens(recipe: Recipe): Group[] {
  const groups: Group[] = [];
  for (const { token, count } of activeParts(recipe, "add")) put(groups, token, count);
  return groups;
}
