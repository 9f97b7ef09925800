import type { Machine } from "../../core/machine.ts";
import { conflictMachine } from "./conflict/machine.ts";
import { positioningMachine } from "./positioning/machine.ts";
import { villageMachine } from "./village/machine.ts";

/** Only a GM's client loads this module. */
export const machines: Machine[] = [conflictMachine, positioningMachine, villageMachine];
