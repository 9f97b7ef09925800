import { type Notice, NOTICE_TYPE } from "../../core/notice.ts";
import { visibleLines } from "../../core/text.ts";
import type { CardKind } from "../game.ts";

export const noticeCard: CardKind<Notice> = {
  type: NOTICE_TYPE,
  template: "common/notice",
  title: ({ title }) => title,
  view: ({ state }, { viewer }) => ({ title: state.title, lines: visibleLines(state.lines, viewer.isGM) }),
};
