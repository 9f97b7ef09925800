import type { Card, Effect, Forward } from "../card.ts";
import { type Change, valueAfter } from "../effects.ts";
import { bookkeeping, isFromNewerFormat } from "../format.ts";
import { setAt } from "../json.ts";
import { holderOf, recordAt, type World } from "../world.ts";
import { isToForward } from "./forwarding.ts";
import type { Reader } from "./host.ts";
import { reaches } from "./restoring.ts";
import type { Term } from "./term.ts";

/** The effects that are writes of the step's own. A forwarded move is a step by itself. */
export type OwnEffect = Exclude<Effect, Forward>;

export function receiptOn(world: World, uuid: string): number {
  return bookkeeping(recordAt(world, uuid)?.system, "receipt");
}

/** Whether the effect has yet to land, and can. */
function isToDo(reader: Reader, effect: Effect, sequence: number): boolean {
  const { world } = reader;
  switch (effect.kind) {
    case "change": {
      const target = recordAt(world, effect.uuid);
      return Boolean(target) && !isFromNewerFormat(target?.system) && receiptOn(world, effect.uuid) < sequence;
    }
    case "createItem":
      return Boolean(world.actor(effect.actor)) && !world.item(`${effect.actor}.Item.${effect.id}`);
    case "createActor":
      return !world.actor(`Actor.${effect.id}`);
    case "createCard":
      return !reader.read({ card: effect.id });
    case "removeItem":
      return Boolean(world.item(effect.uuid));
    case "removeCard":
      return Boolean(reader.read({ card: effect.id }));
    case "setAudience": {
      const stored = reader.read({ card: effect.id });
      return Boolean(stored?.trusted) && stored?.card.audience !== effect.audience;
    }
    case "forward":
      return isToForward(reader, effect);
    case "chronicle": {
      const passage = reader.passage(effect.id);
      return passage ? passage.receipt < sequence : Boolean(effect.entry);
    }
  }
}

/** What is left of a card's last effects, less what people have deleted or restored on purpose. */
export function unfinishedEffects(reader: Reader, { effects, sequence, steps }: Card): Effect[] {
  if (reader.deletedUpTo() >= sequence) return [];
  const restored = reader.restoredAfter(steps.at(-1)?.request ?? "");
  return effects.filter(
    (effect) => isToDo(reader, effect, sequence) && !restored.some((uuid) => reaches(effect, uuid)),
  );
}

/** The receipt travels in the same update as the change, so that the two are stored together or not at all. */
function changedSystem(world: World, { uuid, fields }: Change, sequence: number): Record<string, unknown> {
  const system = { receipt: sequence };
  const present = recordAt(world, uuid)?.system;
  for (const field of fields) setAt(system, field.path, valueAfter(field, present));
  return system;
}

async function applyEffect(term: Term, effect: OwnEffect, sequence: number): Promise<void> {
  const { host } = term;
  const store = term.store();
  if (!isToDo(host, effect, sequence)) return;
  switch (effect.kind) {
    case "change":
      return store.update(effect.uuid, changedSystem(host.world, effect, sequence));
    case "removeItem":
      return store.removeItem(effect.uuid);
    case "removeCard":
      return store.removeCard(effect.id);
    case "setAudience": {
      const place = { card: effect.id };
      const card = host.read(place)?.card;
      return card && store.write(place, { ...card, audience: effect.audience });
    }
    case "chronicle":
      return store.chronicle(effect, sequence);
    default:
      return store.create(effect, sequence);
  }
}

interface Pass {
  left: Set<OwnEffect>;
  failures: unknown[];
}

/**
 * Actors are written side by side and one actor's documents in turn; what is made or removed comes after, in order.
 * One failure does not hold back the rest.
 */
async function makePass(term: Term, effects: OwnEffect[], sequence: number): Promise<Pass> {
  const pass: Pass = { left: new Set(effects), failures: [] };
  const applyInTurn = async (some: OwnEffect[]): Promise<void> => {
    for (const effect of some) {
      if (!term.isSound()) return;
      await applyEffect(term, effect, sequence).then(
        () => pass.left.delete(effect),
        (error: unknown) => pass.failures.push(error),
      );
    }
  };
  const byActor = new Map<string, OwnEffect[]>();
  for (const effect of effects) {
    if (effect.kind !== "change") continue;
    const holder = holderOf(effect.uuid);
    byActor.set(holder, [...(byActor.get(holder) ?? []), effect]);
  }
  await Promise.all([...byActor.values()].map(applyInTurn));
  await applyInTurn(effects.filter(({ kind }) => kind !== "change"));
  return pass;
}

/** Gives whether all of them landed. A pass that a nap or a late write cut short is followed by another. */
export async function applyEffects(term: Term, effects: OwnEffect[], sequence: number): Promise<boolean> {
  const { outcome, wasDisturbed } = await term.watch(() => makePass(term, effects, sequence));
  if (wasDisturbed) return applyEffects(term, [...outcome.left], sequence);
  for (const failure of outcome.failures) term.host.report(failure);
  return !outcome.left.size;
}
