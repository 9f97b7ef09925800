import { addMagic, type Bag, baseTokens } from "../build.ts";
import { MAX_DISCRETION } from "../recipe.ts";
import { type Group, MAX_GROUP, tally, total } from "../tokens.ts";
import { ABBREVIATIONS } from "./words.ts";

function terms(counts: Record<string, number>): string[] {
  return Object.entries(counts).flatMap(([code, count]) => {
    const full = Array<string>(Math.floor(count / MAX_GROUP)).fill(MAX_GROUP + code);
    return count % MAX_GROUP ? [...full, (count % MAX_GROUP) + code] : full;
  });
}

/** Such as `6V 2Vr 8X`. */
export function printTokens(groups: readonly Group[]): string {
  return terms(tally(groups)).join(" ");
}

/** A bag in the author's notation, such as `TrZ+2+3Ob`. One that has lost tokens of its base is a list. */
export function printBag({ base, groups }: Bag): string {
  if (base === "none" || base === "versus" || !groups.length) return printTokens(groups);
  const implied = baseTokens(base);
  const hasMagic = groups.some(({ token }) => token.source === "magic");
  if (hasMagic) addMagic(implied);
  const rest = tally(groups);
  for (const [code, count] of Object.entries(tally(implied))) rest[code] = (rest[code] ?? 0) - count;
  if (Object.values(rest).some((count) => count < 0)) return printTokens(groups);
  const granted = total(groups, ({ source, colour }) => source === "discretion" && colour === "r");
  const discretion = Math.min(granted, MAX_DISCRETION);
  const hasZ = rest.Vz === 3;
  const extras = terms({ ...rest, Vr: (rest.Vr ?? 0) - discretion, ...(hasZ && { Vz: 0 }) });
  const heading = ABBREVIATIONS[base] + (hasZ ? "Z" : "") + (hasMagic ? "M" : "");
  return [heading, ...(discretion ? [discretion] : []), ...extras].join("+");
}
