import * as v from "valibot";
import type { CardMachine } from "../../../core/machine.ts";
import { refuse } from "../../../core/refusal.ts";
import { idSchema, integerSchema, textSchema, uuidSchema } from "../../../core/schemas.ts";
import { line } from "../../../core/text.ts";
import type { Turn } from "../../../core/turn.ts";
import {
  type CharacterRecord,
  FIGURE_TYPES,
  innocenceBar,
  isFigure,
  isInnocence,
  isVillager,
  MAX_TOKENS,
} from "../actors.ts";
import { passageOf } from "../chronicle.ts";
import {
  character,
  editDie,
  grant,
  heed,
  insistAlive,
  listFaces,
  loseInnocence,
  narrate,
  pay,
  rollInto,
} from "../deeds.ts";
import { surviving } from "../dice.ts";
import { PRICES } from "../prices.ts";
import { dieEditEntries, poolSchema, wordsSchema as words } from "../schemas.ts";
import { timeOf } from "../village/state.ts";
import { type Act, actTitle, judges, OPPOSING_FACES } from "./state.ts";

const tokens = v.optional(integerSchema(0, MAX_TOKENS));
const openingSchema = v.strictObject({ who: uuidSchema, goal: v.optional(textSchema) });
const moveSchema = v.variant("type", [
  v.strictObject({ type: v.literal("roll"), own: poolSchema, opposing: poolSchema, goal: words }),
  v.strictObject({ type: v.literal("soften") }),
  v.strictObject({ type: v.literal("sacrifice"), innocence: idSchema }),
  v.strictObject({ type: v.literal("editDie"), pool: v.picklist(["own", "opposing"]), ...dieEditEntries }),
  v.strictObject({ type: v.literal("record"), words, winnings: tokens, reserve: tokens }),
]);

export type ActMove = v.InferOutput<typeof moveSchema>;
type MoveOf<Type> = Extract<ActMove, { type: Type }>;

export function newAct({ uuid, name }: CharacterRecord, { world }: Turn): Act {
  const figures = world.actors(FIGURE_TYPES).map((figure) => figure.uuid);
  const marks = { ransomed: false, rolled: false, softened: false };
  return { goal: "", time: timeOf(world), uuid, name, figures, own: [], opposing: [], outcome: null, ...marks };
}

function roll(act: Act, move: MoveOf<"roll">, turn: Turn): void {
  if (act.rolled) refuse("wulfach.refusal.alreadyRolled", { name: act.name });
  const own = listFaces(rollInto(turn, act.own, move.own));
  const opposing = listFaces(rollInto(turn, act.opposing, move.opposing, OPPOSING_FACES));
  act.rolled = true;
  if (move.goal) act.goal = move.goal;
  turn.log(line("wulfach.log.actRolled", { name: act.name, own, opposing }));
}

/** W35 */
function soften(act: Act, turn: Turn): void {
  const actor = turn.actAs(act.uuid, act.name);
  const [highest, another] = surviving(act.opposing);
  if (!highest) refuse("wulfach.refusal.noSuchDie");
  turn.insist(!act.softened, line("wulfach.bar.softened"));
  pay(turn, actor, PRICES.soften);
  act.softened = true;
  highest.out = "removed";
  const face = Math.ceil(highest.face / 2);
  if (!another) act.opposing.push({ face });
  const params = { name: act.name, from: highest.face };
  turn.log(another ? line("wulfach.log.softened", params) : line("wulfach.log.halved", { ...params, face }));
}

function sacrifice(act: Act, move: MoveOf<"sacrifice">, turn: Turn): void {
  const item = turn.actAs(act.uuid, act.name).items.find(({ id }) => id === move.innocence);
  if (!isInnocence(item)) refuse("wulfach.refusal.noSuchTrait");
  heed(turn, innocenceBar(item));
  const dice = listFaces(rollInto(turn, act.own, item.system.dice));
  turn.log(line("wulfach.log.sacrifice", { name: act.name, trait: item.name, dice }));
  loseInnocence(turn, item);
}

function record(act: Act, { words = "", winnings = 0, reserve = 0 }: MoveOf<"record">, turn: Turn): void {
  const { name } = act;
  turn.log(line("wulfach.log.actJudged", { name }));
  narrate(turn, name, words);
  act.outcome = { words, winnings, reserve };
  if (!winnings && !reserve) return;
  const actor = turn.actor(act.uuid, name);
  if (!isVillager(actor)) refuse("wulfach.refusal.noTokens", { name });
  grant(turn, actor, "winnings", actor.system.winnings, winnings);
  grant(turn, actor, "reserve", actor.system.reserve, reserve);
  if (winnings) turn.log(line("wulfach.log.winnings", { name, count: winnings }));
  if (reserve) turn.log(line("wulfach.log.reserve", { name, count: reserve }));
}

function play(act: Act, move: ActMove, turn: Turn): void {
  if (act.outcome) refuse("wulfach.refusal.closed");
  if (!judges(turn.sender, act, turn.world)) refuse("refusal.notYours", { name: act.name });
  if (move.type === "roll") return roll(act, move, turn);
  if (move.type === "record") return record(act, move, turn);
  if (!act.rolled) refuse("wulfach.refusal.notRolled", { name: act.name });
  if (move.type === "soften") return soften(act, turn);
  if (move.type === "sacrifice") return sacrifice(act, move, turn);
  if (move.pool === "own") editDie(turn, act.own, move, act.name);
  else editDie(turn, act.opposing, move, line("wulfach.act.opposition"), OPPOSING_FACES);
}

export const positioningMachine: CardMachine<Act, ActMove, v.InferOutput<typeof openingSchema>> = {
  type: "positioning",
  openingSchema,
  moveSchema,
  open({ who, goal = "" }, turn) {
    const actor = character(turn.actAs(who));
    turn.insist(!isFigure(actor), line("wulfach.bar.figureAct"));
    insistAlive(turn, actor);
    turn.log(line("wulfach.log.actOpened", { name: actor.name }));
    return { ...newAct(actor, turn), goal };
  },
  play,
  isOpen: ({ outcome }) => !outcome,
  isIndependent: () => false,
  actors: ({ uuid, figures }) => [uuid, ...figures],
  chronicle(card) {
    const { rolled, outcome } = card.state;
    const isEmpty = !rolled && !outcome?.words && !outcome?.winnings && !outcome?.reserve;
    return isEmpty ? null : passageOf(card, actTitle(card.state));
  },
};
