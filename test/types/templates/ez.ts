import type { RollFrame } from "../../../src/core/view.ts";
import type { TokenRollView } from "../../../src/ez/view/bag/tokens.ts";

export interface Templates {
  "ez/bag/roll": { data: RollFrame<TokenRollView> };
}
