import type { BagKind } from "../../rules/bag/notation/read.ts";

export const COMMAND_KINDS = { pool: "pool", pvp: "versus", fate: "fate" } as const;
export const DRAWER_TYPES = ["character", "npc"];

export type Command = keyof typeof COMMAND_KINDS;

export interface BuilderOptions {
  kind?: BagKind;
  /** Text for the notation field. */
  notation?: string;
  goal?: string;
  /** By default, the actor of the targeted token. */
  opponent?: string;
}
