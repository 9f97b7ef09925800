import { type Notice, NOTICE_TYPE } from "../../core/notice.ts";
import { linesFor } from "../../core/secrets.ts";
import { type Line, visibleLines } from "../../core/text.ts";
import type { CardKind } from "../game.ts";

export interface NoticeView {
  title: Line;
  lines: Line[];
}

export const noticeCard: CardKind<Notice> = {
  type: NOTICE_TYPE,
  template: "common/notice",
  title: ({ title }) => title,
  summary: ({ lines }) => visibleLines(lines, false),
  view: ({ state }, context): NoticeView => ({ title: state.title, lines: linesFor(state.lines, context) }),
};
