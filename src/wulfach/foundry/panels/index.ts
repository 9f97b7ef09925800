export { startConflict } from "./conflict-panel.ts";
export { chooseJoiner, chooseVictim } from "./person-panels.ts";
export { makeNpc } from "./npc-panel.ts";
