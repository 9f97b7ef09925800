import type { NewActor, NewItem } from "../../core/effects.ts";
import { same } from "../../core/json.ts";
import { type Line, line } from "../../core/text.ts";
import { sleep } from "../requests.ts";
import type { Scratch } from "./scratch.ts";

/** Checks by id. Each is named by the string `selfCheck.check.<id>`, and passes by not throwing. */
export type Checks = Record<string, (scratch: Scratch) => Promise<void> | void>;

export type SampleItem = Omit<NewItem, "name">;
export type SampleActor = Omit<NewActor, "name" | "items"> & { items: SampleItem[] };

/** What a game hands to the self-check. */
export interface SelfCheck {
  /** One of each type. Making them must change nothing else in the world. */
  actors: SampleActor[];
  items: SampleItem[];
  /** These play its cards and open its dialogs. */
  checks: Checks;
}

/** Ends a check with a reason that a person can read. */
export class Finding extends Error {
  constructor(
    readonly reason: Line,
    readonly verdict: "fail" | "notRun" = "fail",
  ) {
    super(reason.key);
  }
}

export function skip(reason: Line): never {
  throw new Finding(reason, "notRun");
}

/** `what` names the call or property, as code and so in no language. */
export function expectSame(what: string, found: unknown, wanted: unknown): void {
  if (same(found, wanted)) return;
  const shown = (value: unknown): string => JSON.stringify(value) ?? "undefined";
  throw new Finding(line("selfCheck.found.unlike", { what, found: shown(found), wanted: shown(wanted) }));
}

export function need<Value>(what: string, value: Value): NonNullable<Value> {
  if (!value) throw new Finding(line("selfCheck.found.missing", { what }));
  return value;
}

const POLL_MS = 25;
/** Long enough for 3D dice to land. */
const PATIENCE_MS = 8000;

/** Waits for what Foundry does in its own time. */
export async function until<Value>(what: string, look: () => Value): Promise<NonNullable<Value>> {
  const end = Date.now() + PATIENCE_MS;
  while (!look() && Date.now() < end) await sleep(POLL_MS);
  return need(what, look());
}
