import { type Card, newCard, type Step } from "./card.ts";
import { copy, same } from "./json.ts";
import type { CardMachine, Machine } from "./machine.ts";
import { patchesBack } from "./patch.ts";
import { visibleLines } from "./text.ts";
import { Turn, type TurnInput } from "./turn.ts";
import { reversalOf } from "./undo.ts";

/** A ledger lives as long as its world, so it forgets: first how to undo a move, later the move itself. */
const LEDGER_UNDO_DEPTH = 20;
const LEDGER_STEPS = 200;

function stepOf(turn: Turn, request: string): Step {
  const { id, name } = turn.sender;
  return { request, user: { id, name }, kind: "aside", lines: turn.lines, ...(turn.revealed && { revealed: true }) };
}

function forgetOldSteps(steps: Step[]): Step[] {
  const undoable = new Set(steps.filter(({ kind }) => kind === "move").slice(-LEDGER_UNDO_DEPTH));
  return steps.slice(-LEDGER_STEPS).map((step) => {
    if (step.kind !== "move" || undoable.has(step)) return step;
    return { request: step.request, user: step.user, kind: "aside", lines: step.lines };
  });
}

export function openCard(machine: CardMachine, opening: unknown, input: TurnInput): Card {
  const turn = new Turn(input);
  const card = newCard(machine.open(opening, turn), input.audience);
  return copy({ ...card, steps: [stepOf(turn, input.request)], effects: turn.effects });
}

/** Pure: a card and a move in, the next card and its effects out, or a Refusal thrown. */
export function playMove(machine: Machine, card: Card, move: unknown, input: TurnInput): Card {
  const turn = new Turn(input);
  const draft = copy(card.state);
  machine.play(draft, move, turn);
  const state = copy(draft);
  const { effects } = turn;
  const step = stepOf(turn, input.request);
  if (!turn.isAside) {
    step.kind = "move";
    step.back = patchesBack(card.state, state);
    if (effects.length) step.reversal = effects.flatMap(reversalOf);
  }
  return {
    ...card,
    revision: card.revision + (turn.isAside ? 0 : 1),
    state,
    steps: [...card.steps, copy(step)],
    effects: copy(effects),
  };
}

/** Fills in what follows from a card's new state, so that a move and an undo both keep it true. */
export function conclude(machine: Machine, id: string, before: Card | undefined, after: Card): Card {
  if ("ledger" in machine) return { ...after, steps: forgetOldSteps(after.steps) };
  const opener = after.steps[0]?.user.id;
  const users = [...(before?.users.slice(0, 1) ?? [opener ?? ""]), ...(machine.users?.(after.state) ?? [])];
  const card = { ...after, open: machine.isOpen(after.state), actors: machine.actors(after.state), users };
  const [was, entry] = [before, card].map((version) => {
    const passage = version && !version.open && version.audience === "public" && machine.chronicle?.(version);
    return passage ? { ...passage, lines: visibleLines(passage.lines, false) } : null;
  });
  if (same(was, entry)) return card;
  return { ...card, effects: [...card.effects, { kind: "chronicle", id, entry: entry ?? null }] };
}
