// All that draws Wulfach, in one script. A group that plays only EZ never loads it.
import templates from "templates:wulfach";
import { addTemplates } from "../../foundry/templates.ts";

export { board } from "./board/index.ts";

export { actFace, conflictFace } from "./faces.ts";
export { characterFace, consequenceFace, innocenceFace } from "./sheet-faces.ts";

addTemplates(templates);
