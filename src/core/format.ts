import { isRecord } from "./json.ts";

/** The version of everything this system stores. */
export const FORMAT = 1;

/** The fields that every actor and item stores beside its game's own. */
export interface Bookkeeping {
  format: number;
  /** The sequence number of the last step that changed this document. */
  receipt: number;
  /** The sequence number of the step that made it, or 0 when a person did. */
  madeIn: number;
}

export function bookkeeping(system: unknown, field: keyof Bookkeeping | "sequence"): number {
  const value = isRecord(system) ? system[field] : undefined;
  return Number.isSafeInteger(value) ? Number(value) : 0;
}

export function isFromNewerFormat(stored: unknown): boolean {
  return bookkeeping(stored, "format") > FORMAT;
}
