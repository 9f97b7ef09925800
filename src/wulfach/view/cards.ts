// Both cards' views in one module, which is loaded when the first of them is drawn.
export { actView } from "./act/card.ts";
export { conflictView } from "./conflict/card.ts";
