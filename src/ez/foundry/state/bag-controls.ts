import type { Actions } from "../../../foundry/ui/controls.ts";

/** The buttons of a sheet that open a bag. */
export function bagActions(actor: string | undefined): Actions {
  return actor ? {} : {};
}
