import { newItem } from "../../../core/effects.ts";
import type { MoveContext } from "../../../core/move-context.ts";
import { refuse } from "../../../core/refusal.ts";
import { type Line, line } from "../../../core/text.ts";
import { holderOf } from "../../../core/world.ts";
import { GAME, innocenceBan, isFigure, isInnocence, isNpc, isVillager } from "../actors.ts";
import { character, insistAlive } from "../checks.ts";
import { CONSEQUENCE, DEFINITIVE_TOKENS, VILLAGE_NPC } from "../models.ts";
import { fateBan } from "../protections.ts";
import { holdersOf, presentHolders } from "./holders.ts";
import type { MoveOf } from "./moves.ts";
import { chapterOf, type Village } from "./state.ts";

function proclaim(state: Village, context: MoveContext, title: Line, lines: Line[]): void {
  context.log(...lines);
  context.announce({ game: GAME, title, lines });
  context.chronicle({ game: GAME, chapter: chapterOf(state), title, lines });
}

/** W4–W7 */
export function makeNpc(state: Village, move: MoveOf<"makeNpc">, context: MoveContext): void {
  const { name, role, innocence, fear, lycanthropy, physical, social, other, origin } = move;
  if (origin && !isInnocence(context.world.item(origin))) refuse("wulfach.refusal.noSuchTrait");
  const flawName = move.consequence || line("wulfach.npc.defaultConsequence");
  const flaw = newItem(CONSEQUENCE, flawName, { duration: "temporary", block: state.block, timeless: true });
  const system = { role, origin, scores: { innocence, fear, lycanthropy }, adjectives: { physical, social, other } };
  context.createActor(VILLAGE_NPC, name, system, [flaw]);
}

/** W3, W34: moves waiting tokens onto an innocence, as many of `count` as are there and fit. */
export function place(state: Village, move: MoveOf<"place">, context: MoveContext): void {
  const actor = context.actAs(holderOf(move.innocence));
  const item = context.world.item(move.innocence);
  if (!isVillager(actor) || !isInnocence(item)) refuse("wulfach.refusal.noSuchTrait");
  context.forbid(innocenceBan(item));
  const { name } = actor;
  const room = DEFINITIVE_TOKENS - item.system.tokens;
  const count = Math.min(move.count, room, actor.system.winnings);
  if (!count) refuse("wulfach.refusal.nothingToPlace", { name });
  context.add(actor, "winnings", -count);
  context.add(item, "tokens", count, 0, DEFINITIVE_TOKENS);
  if (count < room) return;
  proclaim(state, context, line("wulfach.innocence.definitiveTitle"), [
    line("wulfach.log.definitive", { name, trait: item.name }),
  ]);
}

/** W7, W38 */
export function kill(state: Village, { who, victim: uuid }: MoveOf<"kill">, context: MoveContext): void {
  const killer = context.actAs(who);
  const victim = character(context.actor(uuid));
  context.insist(isFigure(killer) && isNpc(victim), line("wulfach.bar.killOutright"));
  insistAlive(context, victim);
  context.forbid(fateBan(victim, "death", state));
  context.set(victim, "fate", "death");
  proclaim(state, context, line("wulfach.fate.death"), [
    line("wulfach.log.killed", { name: killer.name, victim: victim.name }),
  ]);
}

/** W47: remembers who holds each title, so that a later tie leaves it with them. */
export function settle(state: Village, context: MoveContext): void {
  Object.assign(state, presentHolders(context.world));
}

export function pick(state: Village, { title, who }: MoveOf<"pick">, context: MoveContext): void {
  context.requireGM();
  const { name } = context.actor(who);
  if (!holdersOf(title, context.world).tied.some(({ uuid }) => uuid === who))
    refuse("wulfach.refusal.notTied", { name });
  settle(state, context);
  state[title] = [...state[title], who].sort();
  context.log(line(`wulfach.village.picked.${title}`, { name }));
}
