import type { ChronicleEntry } from "../../../../core/chronicle.ts";
import { type Line, line, type Text, visibleLines } from "../../../../core/text.ts";
import { sessionChapter } from "../../state/story.ts";
import { explained, meaningOf, titled } from "../labels.ts";
import { codeOf } from "../tokens.ts";
import { castOf, drawLabel, endingOf, titleOf } from "./labels.ts";
import type { Draw, PoolState } from "./state.ts";

const paragraph = (text: Text): Line => line("bag.plain", { text });

function drawLines(state: PoolState, draw: Draw, index: number): Line[] {
  const { token, goal, stake, note, spent = [] } = draw;
  const label = drawLabel(state, draw);
  const [told, ...more] = [meaningOf(token, Boolean(token.hidden)), goal, stake, note].flatMap((text) => text || []);
  const story = told && more.reduce((first, second) => line("chronicle.joined", { first, second }), told);
  const clauses = state.clauses.filter((clause) => clause.draw === index && !clause.removed);
  return [
    paragraph(titled(codeOf(token), story ? explained(story, label) : label)),
    ...clauses.map(({ text }) => line("bag.but", { text })),
    ...visibleLines(spent, false),
  ];
}

/** A conflict as the author writes one down: the pool, then a line for each token. */
export function poolPassage(state: PoolState): ChronicleEntry {
  const poolAt = (index: number): string[] =>
    state.pools.flatMap(({ at, notation }) => (at === index && notation ? notation : []));
  const [cast, ending, [first]] = [castOf(state), endingOf(state), poolAt(0)];
  const opening = cast ? titled(cast, first) : first;
  const lines = [
    ...(opening ? [paragraph(opening)] : []),
    ...state.draws.flatMap((draw, index) => [...drawLines(state, draw, index), ...poolAt(index + 1).map(paragraph)]),
    ...(ending ? [ending] : []),
  ];
  return { game: "ez", chapter: sessionChapter(state.session), title: titleOf(state), lines };
}
