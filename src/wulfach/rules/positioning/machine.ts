import type { CardMachine } from "../../../core/machine.ts";
import type { MoveContext } from "../../../core/move-context.ts";
import { refuse } from "../../../core/refusal.ts";
import { line } from "../../../core/text.ts";
import { type CharacterRecord, FIGURE_TYPES, innocenceBan, isFigure, isInnocence, isVillager } from "../actors.ts";
import { character, insistAlive } from "../checks.ts";
import { passageOf } from "../chronicle.ts";
import { surviving } from "../dice.ts";
import { listFaces, narrate } from "../narration.ts";
import { editDie, rollInto } from "../pool-changes.ts";
import { PRICES } from "../prices.ts";
import { grant, loseInnocence, pay } from "../sheet-changes.ts";
import { timeOf } from "../village/state.ts";
import { type ActMove, type ActOpening, type MoveOf, moveSchema, openingSchema } from "./moves.ts";
import { type Act, actTitle, judges, OPPOSING_FACES } from "./state.ts";

export function newAct({ uuid, name }: CharacterRecord, { world }: MoveContext): Act {
  const figures = world.actors(FIGURE_TYPES).map((figure) => figure.uuid);
  const marks = { ransomed: false, rolled: false, softened: false };
  return { goal: "", time: timeOf(world), uuid, name, figures, own: [], opposing: [], outcome: null, ...marks };
}

function roll(act: Act, move: MoveOf<"roll">, context: MoveContext): void {
  if (act.rolled) refuse("wulfach.refusal.alreadyRolled", { name: act.name });
  const own = listFaces(rollInto(context, act.own, move.own));
  const opposing = listFaces(rollInto(context, act.opposing, move.opposing, OPPOSING_FACES));
  act.rolled = true;
  if (move.goal) act.goal = move.goal;
  context.log(line("wulfach.log.actRolled", { name: act.name, own, opposing }));
}

/** W35 */
function soften(act: Act, _move: MoveOf<"soften">, context: MoveContext): void {
  const actor = context.actAs(act.uuid, act.name);
  const [highest, another] = surviving(act.opposing);
  if (!highest) refuse("wulfach.refusal.noSuchDie");
  context.insist(!act.softened, line("wulfach.bar.softened"));
  pay(context, actor, PRICES.soften);
  act.softened = true;
  highest.out = "removed";
  const face = Math.ceil(highest.face / 2);
  if (!another) act.opposing.push({ face });
  const params = { name: act.name, from: highest.face };
  context.log(another ? line("wulfach.log.softened", params) : line("wulfach.log.halved", { ...params, face }));
}

function sacrifice(act: Act, move: MoveOf<"sacrifice">, context: MoveContext): void {
  const item = context.actAs(act.uuid, act.name).items.find(({ id }) => id === move.innocence);
  if (!isInnocence(item)) refuse("wulfach.refusal.noSuchTrait");
  context.forbid(innocenceBan(item));
  const dice = listFaces(rollInto(context, act.own, item.system.dice));
  context.log(line("wulfach.log.sacrifice", { name: act.name, trait: item.name, dice }));
  loseInnocence(context, item);
}

function record(act: Act, { words = "", winnings = 0, reserve = 0 }: MoveOf<"record">, context: MoveContext): void {
  const { name } = act;
  context.log(line("wulfach.log.actJudged", { name }));
  narrate(context, name, words);
  act.outcome = { words, winnings, reserve };
  if (!winnings && !reserve) return;
  const actor = context.actor(act.uuid, name);
  if (!isVillager(actor)) refuse("wulfach.refusal.noTokens", { name });
  grant(context, actor, "winnings", winnings);
  grant(context, actor, "reserve", reserve);
  if (winnings) context.log(line("wulfach.log.winnings", { name, count: winnings }));
  if (reserve) context.log(line("wulfach.log.reserve", { name, count: reserve }));
}

function admit(act: Act, move: ActMove, context: MoveContext): void {
  if (act.outcome) refuse("wulfach.refusal.closed");
  if (!judges(context.sender, act, context.world)) refuse("refusal.notYours", { name: act.name });
  const needsDice = move.type !== "roll" && move.type !== "record";
  if (needsDice && !act.rolled) refuse("wulfach.refusal.notRolled", { name: act.name });
}

function editDice(act: Act, move: MoveOf<"editDie">, context: MoveContext): void {
  if (move.pool === "own") editDie(context, act.own, move, act.name);
  else editDie(context, act.opposing, move, line("wulfach.act.opposition"), OPPOSING_FACES);
}

export const positioningMachine: CardMachine<Act, ActMove, ActOpening> = {
  type: "positioning",
  openingSchema,
  moveSchema,
  open({ who, goal = "" }, context) {
    const actor = character(context.actAs(who));
    context.insist(!isFigure(actor), line("wulfach.bar.figureAct"));
    insistAlive(context, actor);
    context.log(line("wulfach.log.actOpened", { name: actor.name }));
    return { ...newAct(actor, context), goal };
  },
  admit,
  moves: { roll, soften, sacrifice, editDie: editDice, record },
  isOpen: ({ outcome }) => !outcome,
  isIndependent: () => false,
  actors: ({ uuid, figures }) => [uuid, ...figures],
  chronicle(card) {
    const { rolled, outcome } = card.state;
    const isEmpty = !rolled && !outcome?.words && !outcome?.winnings && !outcome?.reserve;
    return isEmpty ? null : passageOf(card, actTitle(card.state));
  },
};
