import { INPUTS } from "../fields.ts";

export const FOCUSABLE = `${INPUTS}, button, summary, a, [tabindex]`;

/** Names an element by what it is for, which is the same in the next drawing. */
export function keyOf(element: HTMLElement): string {
  const { wezField, wezEdit, wezMove, wezAction, wezInput, wezKey } = element.dataset;
  const action = wezAction && JSON.stringify({ ...element.dataset, wezConfirm: "", tooltipText: "" });
  const parts = [element.tagName, wezKey ?? wezField ?? wezEdit ?? wezMove ?? wezInput ?? action];
  if (element.matches("[type=radio]")) parts.push(element.getAttribute("value") ?? "");
  for (let above = element.parentElement; above && !("wezDrawing" in above.dataset); above = above.parentElement) {
    parts.push(above.dataset.wezKey ?? above.dataset.wezForm ?? above.dataset.itemId);
  }
  return parts.filter(Boolean).join("|");
}

/** The elements with this key in any of these drawings. */
export function twinsIn<Found extends HTMLElement>(roots: HTMLElement[], key: string, selector: string): Found[] {
  return roots.flatMap((root) => [...root.querySelectorAll<Found>(selector)]).filter((twin) => keyOf(twin) === key);
}
