import { singleSpaced } from "./text.ts";

/** Text that Markdown shows as it is, on one line: never as a heading, list, link, table or HTML. */
export function escapeMarkdown(text: string): string {
  return singleSpaced(text)
    .replace(/[\\`*_[\]<>#|~&$]/g, "\\$&")
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}
