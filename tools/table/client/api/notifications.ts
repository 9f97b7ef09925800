import { type Data, escapeHTML } from "../../shared/data.ts";
import { h, parseHTML, region, sanitise } from "../dom.ts";
import { i18n } from "./i18n.ts";
import { onlyOptions } from "./strict.ts";

const LIFETIME_MS = 5000;

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
}

/** The text of every notice since the tab loaded, for tests. */
export const notices: { type: string; text: string }[] = [];

function notifier(type: string): (message: string, options?: Options) => void {
  return (message, options = {}) => {
    onlyOptions("a notification", options, "localize format permanent console");
    const escaped = Object.entries(options.format ?? {}).map(
      ([key, value]) => [key, escapeHTML(String(value))] as const,
    );
    const html = options.format
      ? i18n.format(message, Object.fromEntries(escaped))
      : options.localize
        ? i18n.localize(message)
        : message;
    const element: HTMLElement = h(
      "p",
      { class: `notification ${type}`, click: () => element.remove() },
      parseHTML(sanitise(html)),
    );
    notices.push({ type, text: element.textContent ?? "" });
    region("notifications").append(element);
    if (!options.permanent) setTimeout(() => element.remove(), LIFETIME_MS);
  };
}

export const notifications = { info: notifier("info"), warn: notifier("warning"), error: notifier("error") };
