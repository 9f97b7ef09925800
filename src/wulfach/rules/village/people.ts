import { refuse } from "../../../core/refusal.ts";
import { type Line, line } from "../../../core/text.ts";
import type { Turn } from "../../../core/turn.ts";
import { holderOf } from "../../../core/world.ts";
import { DEFINITIVE_TOKENS, GAME, innocenceBar, isFigure, isInnocence, isNpc, isVillager } from "../actors.ts";
import { character, heed, insistAlive } from "../deeds.ts";
import { fateBar } from "../protections.ts";
import { holdersOf, presentHolders } from "./holders.ts";
import type { MoveOf } from "./moves.ts";
import { chapterOf, type Village } from "./state.ts";

function proclaim(state: Village, turn: Turn, title: Line, lines: Line[]): void {
  turn.log(...lines);
  turn.announce({ game: GAME, title, lines });
  turn.chronicle({ game: GAME, chapter: chapterOf(state), title, lines });
}

/** W4–W7 */
export function makeNpc(state: Village, move: MoveOf<"makeNpc">, turn: Turn): void {
  const { name, role, innocence, fear, lycanthropy, physical, social, other, origin } = move;
  if (origin && !isInnocence(turn.world.item(origin))) refuse("wulfach.refusal.noSuchTrait");
  const flaw = { duration: "temporary", block: state.block, timeless: true };
  turn.createActor({
    type: "villageNpc",
    name,
    system: { role, origin, scores: { innocence, fear, lycanthropy }, adjectives: { physical, social, other } },
    items: [{ type: "consequence", name: move.consequence || line("wulfach.npc.defaultConsequence"), system: flaw }],
  });
}

/** W3, W34: moves waiting tokens onto an innocence, as many of `count` as are there and fit. */
export function place(state: Village, move: MoveOf<"place">, turn: Turn): void {
  const actor = turn.actAs(holderOf(move.innocence));
  const item = turn.world.item(move.innocence);
  if (!isVillager(actor) || !isInnocence(item)) refuse("wulfach.refusal.noSuchTrait");
  heed(turn, innocenceBar(item));
  const { name } = actor;
  const room = DEFINITIVE_TOKENS - item.system.tokens;
  const count = Math.min(move.count, room, actor.system.winnings);
  if (!count) refuse("wulfach.refusal.nothingToPlace", { name });
  turn.add(actor, "winnings", -count);
  turn.add(item, "tokens", count, 0, DEFINITIVE_TOKENS);
  if (count < room) return;
  proclaim(state, turn, line("wulfach.innocence.definitiveTitle"), [
    line("wulfach.log.definitive", { name, trait: item.name }),
  ]);
}

/** W7, W38 */
export function kill(state: Village, { who, victim: uuid }: MoveOf<"kill">, turn: Turn): void {
  const killer = turn.actAs(who);
  const victim = character(turn.actor(uuid));
  turn.insist(isFigure(killer) && isNpc(victim), line("wulfach.bar.killOutright"));
  insistAlive(turn, victim);
  heed(turn, fateBar(victim, "death", state));
  turn.set(victim, "fate", "death");
  proclaim(state, turn, line("wulfach.fate.death"), [
    line("wulfach.log.killed", { name: killer.name, victim: victim.name }),
  ]);
}

/** W47: remembers who holds each title, so that a later tie leaves it with them. */
export function settle(state: Village, turn: Turn): void {
  Object.assign(state, presentHolders(turn.world));
}

export function pick(state: Village, { title, who }: MoveOf<"pick">, turn: Turn): void {
  turn.requireGM();
  const { name } = turn.actor(who);
  if (!holdersOf(title, turn.world).tied.some(({ uuid }) => uuid === who)) refuse("wulfach.refusal.notTied", { name });
  settle(state, turn);
  state[title] = [...state[title], who].sort();
  turn.log(line(`wulfach.village.picked.${title}`, { name }));
}
