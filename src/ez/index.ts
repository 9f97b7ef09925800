import type { Game } from "../foundry/game.ts";
import { state } from "./foundry/state/index.ts";

export const ezGame: Game = {
  id: "ez",
  ...state,
  cards: [],
  rollClass: Roll,
  showsDice: false,
  machines: async () => [(await import("./rules/state/story-machine.ts")).storyMachine],
  commands: {},
};
