import { type Line, line } from "../../../core/text.ts";
import type { Ledger, World } from "../../../core/world.ts";

export const MAX_BLOCK = 999;

export interface Time {
  block: number;
  epilogue: boolean;
}

export interface Village extends Time {
  /** W45, W47: the UUID of the inquisitor's favourite, if there is one. */
  favourite: string[];
  /** W46, W47: the UUIDs of those who never meet the werewolf. */
  shunned: string[];
}

export const village: Ledger<Village> = {
  name: "village",
  initial: () => ({ block: 1, epilogue: false, favourite: [], shunned: [] }),
};

export function timeOf(world: World): Time {
  const { block, epilogue } = world.ledger(village);
  return { block, epilogue };
}

/** W8 */
export function isNight(block: number, world: World): boolean {
  return (block % 2 === 1) === (world.setting("firstBlock") === "night");
}

export function timeName({ block, epilogue }: Time): Line {
  return epilogue ? line("wulfach.time.epilogue") : line("wulfach.time.block", { block });
}

export function chapterOf(time: Time): { order: number; title: Line } {
  return { order: time.epilogue ? MAX_BLOCK + 1 : time.block, title: timeName(time) };
}
