import type { Line, Text } from "../core/text.ts";
import { asHTML } from "./i18n.ts";
import { bookmarkFocus } from "./ui/focus.ts";

export function warn(text: Text): void {
  ui.notifications.warn(asHTML(text));
}

export function inform(text: Text): void {
  ui.notifications.info(asHTML(text));
}

export async function confirm(...paragraphs: (Line | string)[]): Promise<boolean> {
  const returnFocus = bookmarkFocus();
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: "WEZ.common.sure" },
    content: paragraphs.map((text) => `<p>${asHTML(text)}</p>`).join(""),
    position: { width: 400 },
    rejectClose: false,
  });
  returnFocus();
  return answer === true;
}
