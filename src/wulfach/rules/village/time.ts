import type { MoveContext } from "../../../core/move-context.ts";
import { refuse } from "../../../core/refusal.ts";
import { type Line, line } from "../../../core/text.ts";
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

function announce(context: MoveContext, title: Line, lines: Line[]): void {
  context.log(title, ...lines);
  context.announce({ game: GAME, title, lines });
}

/** W8, W31. No actor is written: each consequence knows its own end. */
export function advance(state: Village, context: MoveContext): void {
  if (state.block >= MAX_BLOCK) refuse("refusal.numberTooHigh", { limit: MAX_BLOCK, value: state.block + 1 });
  context.insist(!state.epilogue, line("wulfach.bar.epilogue"));
  state.block += 1;
  const { block } = state;
  const expired = endingAt(block, "wulfach.time.expired", context.world);
  const title = line(isNight(block, context.world) ? "wulfach.time.dusk" : "wulfach.time.dawn", { block });
  announce(context, title, expired.length ? expired : [line("wulfach.time.nothingExpired")]);
}

export function goBack(state: Village, context: MoveContext): void {
  if (state.block === 1) refuse("wulfach.refusal.firstBlock");
  context.insist(!state.epilogue, line("wulfach.bar.epilogue"));
  const restored = endingAt(state.block, "wulfach.time.restored", context.world);
  state.block -= 1;
  announce(context, line("wulfach.time.back", { block: state.block }), restored);
}

export function toggleEpilogue(state: Village, context: MoveContext): void {
  state.epilogue = !state.epilogue;
  announce(context, state.epilogue ? timeName(state) : line("wulfach.time.back", { block: state.block }), []);
}
