import { type Line, line, type Text } from "../../../core/text.ts";
import { type Bag, freeSteps, netAdvantage } from "./build.ts";
import { type Base, type Part, type Recipe, recoloured } from "./recipe.ts";
import { codeOf, type Token } from "./tokens.ts";

export function baseLabel(base: Base): Line {
  return line(`bag.base.${base}`);
}

export function edgesLabel(net: number): Line {
  return line(net < 0 ? "bag.disadvantages" : "bag.advantages", { count: Math.abs(net) });
}

export function titled(title: Text, detail: Text | undefined): Text {
  return detail ? line("bag.titled", { title, detail }) : title;
}

export function explained(text: Text, aside: Text | undefined): Text {
  return aside ? line("bag.explained", { text, aside }) : text;
}

/** What a token stands for, if anything more than its symbol (E9). */
export function meaningOf({ source, meaning, side, symbol }: Token, conceal: boolean): Text | undefined {
  const shown = conceal ? undefined : meaning;
  if (!source) return shown;
  const variant = source === "magic" ? symbol : (side ?? "");
  return titled(line(`bag.source.${source}${variant}`), shown);
}

export function partLabel(part: Part, conceal: boolean): Text {
  switch (part.kind) {
    case "edge":
      if (!part.name) return edgesLabel(part.power);
      return titled(conceal ? line("bag.part.hidden") : part.name, edgesLabel(part.power));
    case "discretion":
      return line("bag.part.discretion", { tokens: Math.abs(part.count) + (part.count < 0 ? "Xr" : "Vr") });
    case "support":
      return titled(line("bag.source.support"), line(`bag.support.${part.effect}`));
    case "magic":
      return line(part.boosts ? "bag.part.magicBoosts" : "bag.part.magic");
    case "limiter":
      return line("bag.part.limiter", { name: part.name, cost: edgesLabel(-part.cost) });
    case "recolour": {
      const to = recoloured(part.token, part);
      return explained(`${part.count}${codeOf(part.token)} → ${codeOf(to)}`, meaningOf(to, conceal));
    }
    default:
      return explained(
        (part.kind === "add" ? "+" : "−") + part.count + codeOf(part.token),
        meaningOf(part.token, conceal),
      );
  }
}

/** The sum spelled out, as in "Hard, 1 disadvantage: Extreme + 3Vy". */
export function sumOf(recipe: Recipe, bag: Bag): Text {
  const [net, steps] = [netAdvantage(recipe), freeSteps(recipe)];
  const terms = [baseLabel(recipe.base)];
  if (net) terms.push(edgesLabel(net));
  if (steps) terms.push(line("bag.stepsEasier", { count: steps }));
  if (terms.length === 1 || recipe.base === "versus" || recipe.base === "none") return terms;
  if (bag.outcome !== "draw") return titled(terms, line(`bag.outcome.${bag.outcome}`));
  return titled(terms, net % 2 ? line("bag.withOdd", { base: baseLabel(bag.base) }) : baseLabel(bag.base));
}
