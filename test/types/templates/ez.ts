import type { RollFrame, SheetFrame } from "../../../src/core/view.ts";
import type { FateRequest } from "../../../src/ez/rules/bag/fate/moves.ts";
import type { PoolRequest } from "../../../src/ez/rules/bag/pool/moves.ts";
import type { StoryRequest } from "../../../src/ez/rules/state/story-moves.ts";
import type { FateView } from "../../../src/ez/view/bag/fate-card.ts";
import type { PoolView } from "../../../src/ez/view/bag/pool-card.ts";
import type { TokenRollView } from "../../../src/ez/view/bag/tokens.ts";
import type { Candidates, CastView } from "../../../src/ez/view/board/cast.ts";
import type { StartView } from "../../../src/ez/view/board/start.ts";
import type { TimeView } from "../../../src/ez/view/board/time.ts";
import type { GuideView } from "../../../src/ez/view/scenario/guide.ts";
import type { ListView } from "../../../src/ez/view/scenario/list.ts";
import type { PreviewView } from "../../../src/ez/view/scenario/preview.ts";
import type { ActorSheetView } from "../../../src/ez/view/state/actor-sheet.ts";
import type { ItemSheetView } from "../../../src/ez/view/state/item-sheet.ts";
import type { TypedReading } from "../../../src/ez/view/state/typed-reading.ts";

export interface Templates {
  "ez/bag/fate": { data: FateView; moves: FateRequest };
  "ez/bag/pool": { data: PoolView; moves: PoolRequest };
  "ez/board/cast": { data: CastView; moves: StoryRequest };
  "ez/board/parts/candidates": { data: Candidates };
  "ez/board/start": { data: StartView; moves: StoryRequest };
  "ez/board/time": { data: TimeView; moves: StoryRequest };
  "ez/scenario/cast": { data: GuideView; moves: StoryRequest };
  "ez/scenario/guide": { data: object };
  "ez/scenario/library": { data: object };
  "ez/scenario/list": { data: ListView };
  "ez/scenario/preview": { data: PreviewView };
  "ez/state/actor-sheet": { data: SheetFrame & ActorSheetView };
  "ez/state/item-sheet": { data: SheetFrame & ItemSheetView };
  "ez/state/parts/reading": { data: TypedReading };
  "ez/bag/roll": { data: RollFrame<TokenRollView> };
}
