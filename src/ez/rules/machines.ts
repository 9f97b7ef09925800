import type { Machine } from "../../core/machine.ts";
import { fateMachine } from "./bag/fate/machine.ts";
import { poolMachine } from "./bag/pool/machine.ts";
import { storyMachine } from "./state/story-machine.ts";

/** Only a GM's client loads this module. */
export const machines: Machine[] = [storyMachine, poolMachine, fateMachine];
