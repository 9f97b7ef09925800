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
  const heading = explained(codeOf(token), drawLabel(state, draw));
  const story = [meaningOf(token, Boolean(token.hidden)), goal, stake, note].flatMap((text) => text || []);
  const clauses = state.clauses.filter((clause) => clause.draw === index && !clause.removed);
  return [
    paragraph(titled(heading, story.length ? story : undefined)),
    ...clauses.map(({ text }) => line("bag.but", { text })),
    ...visibleLines(spent, false),
  ];
}

/** A conflict as the author writes one down: the pool, then a line for each token. */
export function poolPassage(state: PoolState): ChronicleEntry {
  const poolAt = (index: number): Line[] =>
    state.pools.flatMap(({ at, notation }) => (at === index && notation ? paragraph(notation) : []));
  const [cast, ending] = [castOf(state), endingOf(state)];
  const lines = [
    ...(cast ? [paragraph(cast)] : []),
    ...poolAt(0),
    ...state.draws.flatMap((draw, index) => [...drawLines(state, draw, index), ...poolAt(index + 1)]),
    ...(ending ? [ending] : []),
  ];
  return { game: "ez", chapter: sessionChapter(state.session), title: titleOf(state), lines };
}
