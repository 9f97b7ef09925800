import { isFromNewerFormat } from "../../core/format.ts";
import { valueAt } from "../../core/json.ts";
import type { TokenMark } from "../game.ts";
import { gameOf } from "../games.ts";
import { translate } from "../i18n.ts";
import { isV14, SYSTEM_ID } from "../system.ts";
import { actorRecord, findActor } from "../world.ts";

/** V13 draws an effect that has a status; V14 asks `showIcon`. */
function effectData({ id, name, img, defeated = false }: TokenMark): ActiveEffect.CreateData & { _id: string } {
  return {
    _id: id,
    name: translate(name),
    img,
    statuses: [defeated ? "dead" : `${SYSTEM_ID}-${id}`],
    flags: { [SYSTEM_ID]: { mark: true }, core: { overlay: defeated } },
    ...(isV14() && { showIcon: valueAt(CONST, "ACTIVE_EFFECT_SHOW_ICON.ALWAYS") }),
  };
}

/** Marks are derived from the actor and never read back, so a missed update is mended by the next. */
export async function syncTokenMarks(uuid: string): Promise<void> {
  const actor = findActor(uuid);
  if (!actor || isFromNewerFormat(actor.system)) return;
  const wanted = (gameOf(actor.type)?.actors[actor.type]?.marks?.(actorRecord(actor)) ?? []).map(effectData);
  const outdated = actor.effects.filter(
    (effect) =>
      effect.getFlag(SYSTEM_ID, "mark") === true &&
      !wanted.some(({ _id, name, img }) => _id === effect.id && name === effect.name && img === effect.img),
  );
  if (outdated.length)
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      outdated.map(({ id }) => id ?? ""),
    );
  const missing = wanted.filter(({ _id }) => !actor.effects.has(_id));
  if (missing.length) await actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true });
}
