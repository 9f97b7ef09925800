import { isRecord } from "./json.ts";
import type { Ledger } from "./world.ts";

function fitsLike(value: unknown, initial: unknown): boolean {
  if (Array.isArray(initial)) return Array.isArray(value);
  if (isRecord(initial)) return isRecord(value);
  // A field that starts as null is one that may be empty.
  return initial === null ? value !== undefined : typeof value === typeof initial;
}

/** A ledger's stored state, with the initial value for each field that an older release lacked or a macro spoiled. */
export function soundState<State>(ledger: Ledger<State>, stored: unknown): State {
  const given = isRecord(stored) ? stored : {};
  const fields = Object.entries(ledger.initial() as object).map(([name, initial]): [string, unknown] => {
    const value = given[name];
    if (!fitsLike(value, initial)) return [name, initial];
    return [name, Array.isArray(value) ? value.filter((entry) => entry !== null) : value];
  });
  return { ...given, ...Object.fromEntries(fields) } as State;
}
