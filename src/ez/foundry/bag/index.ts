import type { Machine } from "../../../core/machine.ts";
import type { CardKind, Game } from "../../../foundry/game.ts";
import { fateCard, poolCard } from "./cards.ts";
import { openBuilder, runCommand } from "./opening.ts";

export { openBuilder, openPrepared, resistCompel } from "./opening.ts";
export { PoolRoll } from "./pool-roll.ts";
export { initBags, isCommand, makeDraggable } from "./prepared.ts";

export const bagCards: CardKind[] = [poolCard, fateCard];

export async function bagMachines(): Promise<Machine[]> {
  return (await import("../../rules/bag/machines.ts")).machines;
}

/** Each takes the text of its chat command, and resolves to the new card's id. */
export const bagApi = {
  openPool: (text?: string, actor?: string) => runCommand("pool", text, actor),
  openVersus: (text?: string, actor?: string) => runCommand("pvp", text, actor),
  openFate: (text?: string) => runCommand("fate", text),
  openBuilder: (actor?: string) => openBuilder(actor),
};

export const bagCommands: Game["commands"] = { pool: bagApi.openPool, pvp: bagApi.openVersus, fate: bagApi.openFate };
