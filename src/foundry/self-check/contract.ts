import type { Samples, Scratch } from "./scratch.ts";

/** Checks by id. Each is named by the string `selfCheck.check.<id>`, and passes by not throwing. */
export type Checks = Record<string, (scratch: Scratch) => Promise<void> | void>;

/** What a game hands to the self-check. */
export interface SelfCheck extends Samples {
  /** These play its cards and open its windows. */
  checks: Checks;
}
