import type { Game } from "../foundry/game.ts";
import { bagApi, bagCards, bagCommands, bagMachines, initBags, PoolRoll } from "./foundry/bag/index.ts";
import { state } from "./foundry/state/index.ts";

export const ezGame: Game = {
  id: "ez",
  ...state,
  cards: bagCards,
  rollClass: PoolRoll,
  showsDice: false,
  machines: async () => [(await import("./rules/state/story-machine.ts")).storyMachine, ...(await bagMachines())],
  selfCheck: async () => (await import("./foundry/self-check.ts")).selfCheck,
  commands: bagCommands,
  init: initBags,
};

export const ezApi = bagApi;
