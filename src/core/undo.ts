import { type Card, type Effect, lastMove, mayUndo, type Reversal } from "./card.ts";
import type { FieldChange } from "./effects.ts";
import { isFromNewerFormat } from "./format.ts";
import { copy, same, valueAt } from "./json.ts";
import { applyPatches } from "./patch.ts";
import { refuse } from "./refusal.ts";
import { line, visibleLines } from "./text.ts";
import { recordAt, type Viewer, type World } from "./world.ts";

function reverseField(field: FieldChange): FieldChange {
  return "by" in field ? { ...field, by: -field.by } : { path: field.path, from: field.to, to: field.from };
}

export function reversalOf(effect: Effect): Reversal[] {
  switch (effect.kind) {
    case "change":
      return [{ ...effect, fields: effect.fields.map(reverseField) }];
    case "createItem":
      return [{ kind: "removeItem", uuid: `${effect.actor}.Item.${effect.id}`, unchanged: effect.item.system }];
    case "createCard":
      return [{ kind: "removeCard", id: effect.id }];
    case "chronicle":
      return [{ ...effect, entry: null }];
    default:
      return [];
  }
}

function checkFields(system: unknown, fields: FieldChange[], name: string): void {
  for (const field of fields) {
    const present = valueAt(system, field.path);
    if ("by" in field) {
      const restored = Number(present) + field.by;
      if (restored < field.min || restored > field.max) refuse("refusal.undoSpent", { name });
    } else if (!same(present, field.from) && !same(present, field.to)) refuse("refusal.undoChanged", { name });
  }
}

/** Refuses when what the step gave has been used since. What was deleted meanwhile stands in nobody's way. */
function checkReversal(reversal: Reversal, { world, isPlayed }: UndoInput, mayName: boolean): void {
  if (reversal.kind === "removeCard" && isPlayed(reversal.id)) refuse("refusal.undoPlayed");
  const target = "uuid" in reversal ? recordAt(world, reversal.uuid) : undefined;
  if (!target) return;
  const { system } = target;
  const name = mayName ? target.name : "…";
  if (isFromNewerFormat(system)) refuse("refusal.newerFormat", { name });
  if (reversal.kind === "change") checkFields(system, reversal.fields, name);
  for (const [path, value] of Object.entries(reversal.unchanged ?? {})) {
    if (!same(valueAt(system, path), value)) refuse("refusal.undoSpent", { name });
  }
}

export interface UndoInput {
  request: string;
  sender: Viewer;
  world: World;
  /** Whether another card, which the step opened, has had a move since. */
  isPlayed(this: void, cardId: string): boolean;
}

/** Takes back the last move that still stands. The move stays in the history, struck out. */
export function undoLast(stored: Card, input: UndoInput): Card {
  const { request, sender } = input;
  const card = copy(stored);
  const step = lastMove(card) ?? refuse("refusal.nothingToUndo");
  if (!mayUndo(step, sender)) refuse(step.revealed ? "refusal.undoRevealed" : "refusal.undoNotYours");
  const effects = step.reversal ?? [];
  // A refusal must not name what the step's own lines kept from its maker.
  const mayName = sender.isGM || !step.lines.some(({ secret }) => secret);
  for (const reversal of effects) checkReversal(reversal, input, mayName);
  applyPatches(card.state, step.back ?? []);
  step.kind = "undone";
  delete step.back;
  delete step.reversal;
  const undone = line("history.undo", { user: sender.name });
  // Telling players of an undo would betray a step of which they were told nothing.
  if (!visibleLines(step.lines, false).length) undone.secret = true;
  card.steps.push({ request, user: { id: sender.id, name: sender.name }, kind: "aside", lines: [undone] });
  return { ...card, revision: card.revision + 1, effects };
}
