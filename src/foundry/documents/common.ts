import type { NewItem } from "../../core/effects.ts";
import { isFromNewerFormat } from "../../core/format.ts";
import { line } from "../../core/text.ts";
import { gameOf } from "../game.ts";
import { translate, warn } from "../i18n.ts";
import { iconPath, SORT_STEP, subtype } from "../system.ts";

export function defaultIcon(type: unknown): string | undefined {
  return typeof type === "string" && gameOf(type) ? iconPath(type) : undefined;
}

export function itemData({ type, name, system }: NewItem, madeIn = 0): Item.CreateData {
  return { type: subtype(type), name: translate(name), img: iconPath(type), system: { ...system, madeIn } };
}

/** Data from a newer release is left as it is: this one would save it without the fields it does not know. */
export function mayChange({ name, system }: { name: string; system: unknown }): boolean {
  if (isFromNewerFormat(system)) warn(line("refusal.newerFormat", { name }));
  return !isFromNewerFormat(system);
}

/** The `sort` that puts a new item at the end of an actor's sheet. */
export function nextSort(actor: Actor.Implementation): number {
  return Math.max(0, ...actor.items.map(({ sort }) => sort)) + SORT_STEP;
}
