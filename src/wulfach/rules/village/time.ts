import { refuse } from "../../../core/refusal.ts";
import { type Line, line } from "../../../core/text.ts";
import type { Turn } from "../../../core/turn.ts";
import type { World } from "../../../core/world.ts";
import { ACTOR_TYPES, GAME, isCharacter } from "../actors.ts";
import { endOf, isConsequence } from "../consequences.ts";
import { isNight, MAX_BLOCK, timeName, type Village } from "./state.ts";

/** A line for each of the living whose unspent consequences end on entering this block. */
function endingAt(block: number, key: string, world: World): Line[] {
  const lines = new Map<string, Line>();
  for (const actor of [...world.actors(ACTOR_TYPES), ...world.tokenActors(ACTOR_TYPES)]) {
    if (!isCharacter(actor) || actor.system.fate) continue;
    const consequences = actor.items
      .filter((item) => isConsequence(item) && !item.system.spent && endOf(item.system, actor.type) === block)
      .map(({ name }) => name);
    const text = line(key, { name: actor.name, consequences });
    // An unlinked token repeats what it inherits from its actor.
    if (consequences.length) lines.set(JSON.stringify(text), text);
  }
  return [...lines.values()];
}

function announce(turn: Turn, title: Line, lines: Line[]): void {
  turn.log(title, ...lines);
  turn.announce({ game: GAME, title, lines });
}

/** W8, W31. No actor is written: each consequence knows its own end. */
export function advance(state: Village, turn: Turn): void {
  if (state.block >= MAX_BLOCK) refuse("refusal.numberTooHigh", { limit: MAX_BLOCK, value: state.block + 1 });
  turn.insist(!state.epilogue, line("wulfach.bar.epilogue"));
  state.block += 1;
  const { block } = state;
  const expired = endingAt(block, "wulfach.time.expired", turn.world);
  const title = line(isNight(block, turn.world) ? "wulfach.time.dusk" : "wulfach.time.dawn", { block });
  announce(turn, title, expired.length ? expired : [line("wulfach.time.nothingExpired")]);
}

export function goBack(state: Village, turn: Turn): void {
  if (state.block === 1) refuse("wulfach.refusal.firstBlock");
  turn.insist(!state.epilogue, line("wulfach.bar.epilogue"));
  const restored = endingAt(state.block, "wulfach.time.restored", turn.world);
  state.block -= 1;
  announce(turn, line("wulfach.time.back", { block: state.block }), restored);
}

export function toggleEpilogue(state: Village, turn: Turn): void {
  state.epilogue = !state.epilogue;
  announce(turn, state.epilogue ? timeName(state) : line("wulfach.time.back", { block: state.block }), []);
}
