import type { Card, Effect } from "../card.ts";
import type { Change } from "../effects.ts";
import { bookkeeping, isFromNewerFormat } from "../format.ts";
import { clamp, setAt, valueAt } from "../json.ts";
import { holderOf, recordAt, type World } from "../world.ts";
import type { Creation, Store } from "./host.ts";

export function receiptOn(world: World, uuid: string): number {
  return bookkeeping(recordAt(world, uuid)?.system, "receipt");
}

async function applyChange(store: Store, { uuid, fields }: Change, sequence: number): Promise<void> {
  const target = recordAt(store.world, uuid);
  if (!target || isFromNewerFormat(target.system) || receiptOn(store.world, uuid) >= sequence) return;
  // The receipt travels in the same update as the change, so that the two are stored together or not at all.
  const system = { receipt: sequence };
  for (const field of fields) {
    const present = Number(valueAt(target.system, field.path));
    setAt(system, field.path, "by" in field ? clamp(present + field.by, field.min, field.max) : field.to);
  }
  await store.update(uuid, system);
}

function isStillToMake(store: Store, creation: Creation): boolean {
  const { world } = store;
  if (creation.kind === "createCard") return !store.read({ card: creation.id });
  if (creation.kind === "createActor") return !world.actor(`Actor.${creation.id}`);
  return Boolean(world.actor(creation.actor)) && !world.item(`${creation.actor}.Item.${creation.id}`);
}

/** Whether the effect would make a document, were it tried now. */
function wouldCreate(store: Store, effect: Effect, sequence: number): boolean {
  const isCreation = effect.kind === "createItem" || effect.kind === "createActor" || effect.kind === "createCard";
  return isCreation && store.deletedUpTo() < sequence && isStillToMake(store, effect);
}

async function applyEffect(store: Store, effect: Effect, sequence: number): Promise<void> {
  if (effect.kind === "change") await applyChange(store, effect, sequence);
  else if (effect.kind === "chronicle") await store.chronicle(effect, sequence, store.deletedUpTo() < sequence);
  else if (effect.kind === "removeItem") {
    if (store.world.item(effect.uuid)) await store.removeItem(effect.uuid);
  } else if (effect.kind === "removeCard") {
    if (store.read({ card: effect.id })) await store.removeCard(effect.id);
  } else if (wouldCreate(store, effect, sequence)) await store.create(effect, sequence);
}

/**
 * Does whatever is left of a card's last effects. Actors are written side by side and one actor's documents in
 * turn; what is made or removed comes after, in order. One failure does not hold back the rest.
 * On a second try, `pause` comes before making anything: word that it was deleted on purpose may be on its way.
 */
export async function finishEffects(
  store: Store,
  card: Card,
  mayWrite: () => boolean,
  pause?: () => Promise<void>,
): Promise<unknown[]> {
  const failures: unknown[] = [];
  const applyInTurn = async (effects: Effect[]): Promise<void> => {
    for (const effect of effects) {
      if (pause && wouldCreate(store, effect, card.sequence)) await pause();
      if (mayWrite()) await applyEffect(store, effect, card.sequence).catch((error: unknown) => failures.push(error));
    }
  };
  const byActor = new Map<string, Effect[]>();
  for (const effect of card.effects) {
    if (effect.kind !== "change") continue;
    const holder = holderOf(effect.uuid);
    byActor.set(holder, [...(byActor.get(holder) ?? []), effect]);
  }
  await Promise.all([...byActor.values()].map(applyInTurn));
  await applyInTurn(card.effects.filter(({ kind }) => kind !== "change"));
  return failures;
}
