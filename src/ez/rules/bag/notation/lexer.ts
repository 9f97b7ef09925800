/** A stretch of the text as it was typed. */
export interface Span {
  start: number;
  end: number;
}

export interface Lexeme extends Span {
  kind: "number" | "word" | "plus" | "minus" | "dice" | "fraction" | "other";
  /** In lower-case ASCII, as far as it has such a form. */
  text: string;
}

const LOOKALIKES: [RegExp, string][] = [
  [/[\p{M}\p{Cf}]/gu, ""],
  [/[\p{Pd}−➖]/gu, "-"],
  [/➕/gu, "+"],
  [/ł/gu, "l"],
  [/[✓✔]/gu, "v"],
  [/[✗✘]/gu, "x"],
  [/[\p{Ps}\p{Pe}\p{Pi}\p{Pf}|"'`]/gu, " "],
];
const KINDS = ["dice", "fraction", "number", "word", "plus", "minus", "other"] as const;
/** One group for each of KINDS. Commas, and the stop or colon that ends a line of notes, only separate. */
const LEXEME = /(\d*[dk]\d+)|(\d+[.,]\d+)|(\d+)|([a-z]+)|(\+)|(-)|[\s,;]+|[.:]\s*$|(.)/gsu;

/** Unicode keeps each script's digits in runs of ten, from zero. */
function digitValue(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before += 1;
  return String(before % 10);
}

/** E42: a character as ASCII would have it, without case or accent. */
export function simplify(text: string): string {
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{Nd}/gu, digitValue);
  return LOOKALIKES.reduce((result, [pattern, ascii]) => result.replace(pattern, ascii), folded);
}

export function lex(typed: string): Lexeme[] {
  let simple = "";
  const origins: Span[] = [];
  for (const { 0: character, index: start } of typed.matchAll(/./gsu)) {
    simple += simplify(character);
    while (origins.length < simple.length) origins.push({ start, end: start + character.length });
  }
  return [...simple.matchAll(LEXEME)].flatMap(({ 0: text, index, ...groups }) => {
    const kind = KINDS.find((_, i) => groups[i + 1]);
    const [start, end] = [origins[index]?.start ?? 0, origins[index + text.length - 1]?.end ?? 0];
    return kind ? [{ kind, text, start, end }] : [];
  });
}
