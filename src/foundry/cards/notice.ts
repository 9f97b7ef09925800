import { type Notice, NOTICE_TYPE } from "../../core/notice.ts";
import { linesFor } from "../../core/secrets.ts";
import { type Line, visibleLines } from "../../core/text.ts";
import type { CardFace, CardKind } from "../game.ts";

export interface NoticeView {
  title: Line;
  lines: Line[];
}

const face: CardFace<Notice> = {
  template: "common/notice",
  view: ({ state }, context): NoticeView => ({ title: state.title, lines: linesFor(state.lines, context) }),
};

export const noticeCard: CardKind<Notice> = {
  type: NOTICE_TYPE,
  title: ({ title }) => title,
  summary: ({ lines }) => visibleLines(lines, false),
  face: () => face,
};
