import type { Machine } from "../../../core/machine.ts";
import { fateMachine } from "./fate/machine.ts";
import { poolMachine } from "./pool/machine.ts";

export const machines: Machine[] = [poolMachine, fateMachine];
