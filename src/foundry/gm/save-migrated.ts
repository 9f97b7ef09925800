import { migrate } from "../../core/format.ts";
import { copy, isRecord, same, valueAt } from "../../core/json.ts";
import type { Editable } from "../ui/edits.ts";
import { unlinkedActors } from "../world.ts";

/** The loaded data already is the new shape, so a difference against it would be empty. */
async function saveWhole(document: Editable, system: object): Promise<void> {
  await document.update({ system }, { diff: false });
}

async function saveIfMigrated(document: Editable): Promise<void> {
  if (valueAt(document.system, "unsaved") !== true) return;
  await saveWhole(document, { ...(document._source.system as object), unsaved: false });
}

/** A token's differences carry no format until a migration gives them one, so Foundry's loading cannot convert them. */
async function saveTokenDifferences(actor: Actor.Implementation): Promise<void> {
  const differences = valueAt(actor.token?.toObject(), "delta.system");
  if (!isRecord(differences)) return;
  const system = { format: 1, ...copy(differences) };
  migrate(system, { shape: "system", type: actor.type });
  if (!same({ ...system, format: 0 }, { ...differences, format: 0 })) await saveWhole(actor, system);
}

/** Stores what was converted on loading. Cards and ledgers need no pass: a move writes them whole. */
export async function saveMigrated(): Promise<void> {
  // Sidebar actors go first, so that what tokens only inherit from them is not copied into the tokens.
  for (const actor of game.actors) for (const document of [actor, ...actor.items]) await saveIfMigrated(document);
  for (const item of game.items) await saveIfMigrated(item);
  for (const actor of unlinkedActors()) {
    await saveTokenDifferences(actor);
    for (const item of actor.items) await saveIfMigrated(item);
  }
}
