import type { ChronicleEntry } from "../../../../core/chronicle.ts";
import { publicLines } from "../../../../core/secrets.ts";
import { type Line, line, type Text } from "../../../../core/text.ts";
import type { World } from "../../../../core/world.ts";
import { sessionChapter } from "../../state/story.ts";
import { meaningOf } from "../labels.ts";
import { chainOf, codeOf } from "../tokens.ts";
import { castOf, drawLabel, helpLine, outcomeOf, rungOf, titleOf } from "./labels.ts";
import { type Draw, isVersus, type PoolState, sideName, wordsOf } from "./state.ts";
import { asHiddenNow, isConcealed } from "./traits.ts";

/** So many of a conflict's last words are recalled at the next session, before how it ended. */
const WORDS_RECALLED = 2;

const sentence = (text: Text): Line => line("bag.sentence", { text });

/** The table's words come first, and what kind of token it was stands aside. One with no words is only counted. */
function drawLines(state: PoolState, draw: Draw, index: number, world: World): Line[] {
  const label = isVersus(state) ? drawLabel(state, draw) : line(`bag.told.${rungOf(chainOf(draw.token), draw.depth)}`);
  const meaning = meaningOf(asHiddenNow(world, draw.token), isVersus(state));
  const isOwnMeaning = draw.token.meaning !== undefined;
  const words = wordsOf(draw) ?? (isOwnMeaning ? meaning : undefined);
  const clauses = state.clauses.filter((clause) => clause.draw === index && !clause.removed);
  return [
    ...(draw.goal ? [line("bag.newGoal", { text: draw.goal })] : []),
    ...(words ? [line("bag.explained", { text: words, aside: label })] : []),
    ...clauses.map(({ text }) => line("bag.but", { text })),
    ...(draw.moved ?? []),
    ...(draw.spent ?? []),
  ];
}

/** What counted for and against the drawer, and what the bag was. */
function asideLines(state: PoolState, world: World): Line[] {
  const edges = state.recipe.parts.flatMap((part) =>
    part.kind === "edge" && part.name && !isConcealed(world, part) ? [part] : [],
  );
  const counted = (key: string, sign: number): Line[] => {
    const names = edges.filter(({ power }) => power * sign > 0).map(({ name = "" }) => name);
    return names.length ? [line(key, { name: sideName(state, "V"), names })] : [];
  };
  const bags = state.pools.flatMap(({ notation }) => notation || []).join(" → ");
  const tokens = state.draws.map(({ token }) => codeOf(token)).join(" ");
  return [
    ...counted("bag.chronicle.for", 1),
    ...counted("bag.chronicle.against", -1),
    ...(state.usedUp ?? []),
    ...(bags && tokens ? [line("bag.chronicle.numbers", { bags, tokens })] : []),
  ];
}

/** A conflict as a story: who was in it, what each token meant, how it ended, and then the mechanics. */
export function poolPassage(state: PoolState, world: World): ChronicleEntry {
  const cast = castOf(state);
  const lines = [
    ...(state.opponent.name ? [sentence(cast)] : []),
    ...(state.helpers ?? []).map(helpLine),
    ...state.draws.flatMap((draw, index) => drawLines(state, draw, index, world)),
    outcomeOf(state),
    ...asideLines(state, world),
  ];
  return {
    game: "ez",
    chapter: sessionChapter(state.session),
    title: titleOf(state),
    lines: publicLines(lines, world),
    recap: {
      chapter: state.session,
      title: titleOf(state),
      words: state.draws.flatMap((draw) => wordsOf(draw) ?? []).slice(-WORDS_RECALLED),
      ending: outcomeOf(state),
      changes: [],
    },
  };
}
