import * as v from "valibot";
import type { ChronicleEntry } from "../../../../core/chronicle.ts";
import type { CardMachine } from "../../../../core/machine.ts";
import { refuse } from "../../../../core/refusal.ts";
import { integerSchema, nameSchema, requiredNameSchema } from "../../../../core/schemas.ts";
import { type Line, line } from "../../../../core/text.ts";
import type { Turn } from "../../../../core/turn.ts";
import { sessionChapter, STORY } from "../../state/story.ts";
import { checkLimits } from "../build.ts";
import { printTokens } from "../notation/print.ts";
import { MAX_PARTS } from "../recipe.ts";
import { indexSchema, lookSchema, meaningSchema } from "../schemas.ts";
import { codeOf, type Group, groupAt, MAX_GROUP, plain, total } from "../tokens.ts";
import {
  FATE_TYPE,
  type FateState,
  fateTitle,
  gradeOf,
  HANDS,
  isGraded,
  keeps,
  leaderOf,
  optionName,
  swapLine,
} from "./state.ts";

const openingSchema = v.strictObject({
  goal: v.optional(nameSchema, ""),
  groups: v.pipe(
    v.array(v.strictObject({ token: lookSchema, count: integerSchema(0, MAX_GROUP) })),
    v.maxLength(MAX_PARTS),
  ),
});

const moveSchema = v.variant("type", [
  v.strictObject({ type: v.literal("swap"), from: indexSchema, to: indexSchema, reason: requiredNameSchema }),
  v.strictObject({ type: v.literal("label"), group: indexSchema, meaning: meaningSchema }),
  v.strictObject({ type: v.literal("draw"), hand: v.picklist(HANDS) }),
  v.strictObject({ type: v.literal("abandon") }),
]);

type FateOpening = v.InferOutput<typeof openingSchema>;
type FateMove = v.InferOutput<typeof moveSchema>;

/** One group for each look. A graded bag always has both V and X, so that either can be swapped in. */
function optionsOf(listed: Group[]): Group[] {
  const sides = isGraded(listed) ? [plain("V"), plain("X")].map((token) => ({ token, count: 0 })) : [];
  const options = new Map<string, Group>();
  for (const { token, count } of [...sides, ...listed]) {
    const known = options.get(codeOf(token));
    options.set(codeOf(token), {
      token: known?.token.meaning ? known.token : token,
      count: count + (known?.count ?? 0),
    });
  }
  return [...options.values()];
}

function checkSize(groups: Group[], hand: number): void {
  if (total(groups) < hand) refuse("bag.refusal.fateTooSmall", { limit: hand });
}

function open({ goal, groups: listed }: FateOpening, turn: Turn): FateState {
  const groups = optionsOf(listed);
  checkLimits(groups);
  checkSize(groups, HANDS[0]);
  const { session } = turn.world.ledger(STORY);
  turn.log(line("bag.log.opened", { user: turn.sender.name }));
  return { goal, keeper: turn.sender.id, notation: printTokens(groups), groups, swaps: [], drawn: [], session };
}

function optionAt({ groups }: FateState, index: number): Group {
  return groups[index] ?? refuse("refusal.malformed", { part: "group" });
}

/** E30 */
function swap(state: FateState, { from, to, reason }: Extract<FateMove, { type: "swap" }>, turn: Turn): void {
  const [given, taken] = [optionAt(state, from), optionAt(state, to)];
  if (from === to) refuse("bag.refusal.sameOption");
  if (!given.count) refuse("bag.refusal.notSoMany", { count: 0 });
  given.count -= 1;
  taken.count += 1;
  state.swaps.push({ from, to, reason });
  turn.log(swapLine(state, { from, to, reason }));
}

function resultOf({ groups, drawn }: FateState): Line {
  const counts = groups.map((_, index) => drawn.filter((option) => option === index).length);
  if (isGraded(groups)) return line(`bag.fate.grade.${gradeOf(counts[0] ?? 0, drawn.length)}`);
  const leader = groups[leaderOf(counts)];
  return leader ? line("bag.fate.prevails", { name: optionName(leader.token) }) : line("bag.fate.split");
}

function drawnLine(state: FateState): Line {
  return line("bag.fate.drew", { codes: state.drawn.map((index) => codeOf(optionAt(state, index).token)).join(" ") });
}

/** E31: the tokens leave a copy of the bag, so that the card still shows what they were drawn from. */
function draw(state: FateState, hand: number, turn: Turn): void {
  checkSize(state.groups, hand);
  const left = state.groups.map((group) => ({ ...group }));
  while (state.drawn.length < hand) {
    const [face = 0] = turn.roll(1, total(left));
    const group = groupAt(left, face);
    group.count -= 1;
    state.drawn.push(left.indexOf(group));
  }
  state.result = resultOf(state);
  turn.log(drawnLine(state));
}

function play(state: FateState, move: FateMove, turn: Turn): void {
  if (!keeps(state, turn.sender)) refuse("bag.refusal.notKeeper");
  if (state.result) refuse("bag.refusal.closed");
  if (move.type === "swap") swap(state, move, turn);
  else if (move.type === "draw") draw(state, move.hand, turn);
  else if (move.type === "abandon") state.result = line("bag.fate.abandoned");
  else {
    const { token } = optionAt(state, move.group);
    token.meaning = move.meaning;
    turn.log(line("bag.log.changed", { user: turn.sender.name, part: optionName(token) }));
  }
  if (!state.result) return;
  state.session = turn.world.ledger(STORY).session;
  turn.log(state.result);
}

function passage(state: FateState): ChronicleEntry | null {
  if (!state.drawn.length || !state.result) return null;
  const named = state.groups.flatMap(({ token }) => (token.meaning ? [optionName(token)] : []));
  const lines = [
    ...[state.notation, ...named].map((text) => line("bag.plain", { text })),
    ...state.swaps.map((entry) => swapLine(state, entry)),
    drawnLine(state),
    state.result,
  ];
  return { game: "ez", chapter: sessionChapter(state.session), title: fateTitle(state), lines };
}

export const fateMachine: CardMachine<FateState, FateMove, FateOpening> = {
  type: FATE_TYPE,
  openingSchema,
  moveSchema,
  open,
  play,
  isIndependent: ({ type }) => type === "label",
  isOpen: ({ result }) => !result,
  actors: () => [],
  chronicle: ({ state }) => passage(state),
};
