// All that draws EZ, in one script. A group that plays only Wulfach never loads it.
import templates from "templates:ez";
import { addTemplates } from "../../foundry/templates.ts";

export { fateFace, poolFace } from "./bag/faces.ts";

export { board } from "./board/index.ts";
export { actorFace } from "./state/actor-sheet.ts";
export { itemFace } from "./state/item-sheet.ts";

addTemplates(templates);
