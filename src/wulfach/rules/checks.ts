import type { MoveContext } from "../../core/move-context.ts";
import { refuse } from "../../core/refusal.ts";
import { line } from "../../core/text.ts";
import type { ActorRecord } from "../../core/world.ts";
import { type CharacterRecord, isCharacter } from "./actors.ts";

export function character(actor: ActorRecord): CharacterRecord {
  return isCharacter(actor) ? actor : refuse("wulfach.refusal.otherGame", { name: actor.name });
}

export function insistAlive(context: MoveContext, { name, system }: CharacterRecord): void {
  context.insist(!system.fate, line("wulfach.bar.dead", { name }));
}
