import type { RollFrame } from "../../../src/core/view.ts";
import type { RollView } from "../../../src/wulfach/view/dice.ts";

export interface Templates {
  "wulfach/roll": { data: RollFrame<RollView> };
}
