import { line, type Text } from "../../../core/text.ts";
import type { Viewer, World } from "../../../core/world.ts";
import { meaningOf, titled } from "../../rules/bag/labels.ts";
import { isConcealed } from "../../rules/bag/pool/traits.ts";
import type { Part } from "../../rules/bag/recipe.ts";
import { byCode, codeOf, type Group, type Token, total } from "../../rules/bag/tokens.ts";

/** Who is looking, and at what. */
export interface Onlooker {
  viewer: Viewer;
  world: World;
}

export interface TokenView {
  code: string;
  symbol: string;
  colour: string;
  meaning?: Text;
  label: Text;
}

export function isHiddenFrom({ viewer, world }: Onlooker, of: Part | Token): boolean {
  return !viewer.isGM && isConcealed(world, of);
}

export function tokenView(token: Token, onlooker: Onlooker): TokenView {
  const [code, meaning] = [codeOf(token), meaningOf(token, isHiddenFrom(onlooker, token))];
  return { code, symbol: token.symbol, colour: token.colour, meaning, label: titled(code, meaning) };
}

/** The groups that still hold tokens, in the order of notation. `index` is a group's place in the bag. */
export function bagView(groups: readonly Group[], onlooker: Onlooker): object {
  const shown = groups
    .filter(({ count }) => count)
    .sort(byCode)
    .map((group) => ({
      ...tokenView(group.token, onlooker),
      count: group.count,
      index: groups.indexOf(group),
      inLegend: Boolean(group.token.meaning ?? group.token.side),
    }));
  const size = line("bag.tokens", { count: total(groups) });
  return { groups: shown, legend: shown.filter(({ inLegend }) => inLegend), size };
}
