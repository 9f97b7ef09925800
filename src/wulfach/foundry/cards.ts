import type { CardKind } from "../../foundry/game.ts";
import { type Conflict, titleOf } from "../rules/conflict/state.ts";
import { type Act, actTitle } from "../rules/positioning/state.ts";
import { actResult, actSummary, conflictResult, conflictSummary } from "../rules/results.ts";
import { actCue, conflictCue } from "../view/cues.ts";
import { wulfachScreens } from "./load-screens.ts";

export const conflictCard: CardKind<Conflict> = {
  type: "conflict",
  title: titleOf,
  result: conflictResult,
  summary: conflictSummary,
  speaker: ({ participants }) => participants[0]?.uuid,
  cue: conflictCue,
  face: async () => (await wulfachScreens()).conflictFace,
};

export const positioningCard: CardKind<Act> = {
  type: "positioning",
  title: actTitle,
  result: actResult,
  summary: actSummary,
  speaker: ({ uuid }) => uuid,
  cue: actCue,
  face: async () => (await wulfachScreens()).actFace,
};
