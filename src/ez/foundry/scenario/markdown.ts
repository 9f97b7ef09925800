import { Marked } from "marked";
import { noteParts } from "../../../core/notes.ts";
import { renderTemplate } from "../../../foundry/templates.ts";
import { BAG_COMMANDS } from "../../rules/bag/commands.ts";

const skip = (): undefined => undefined;

/** A scenario may come from a stranger, so its HTML, pictures and web links stay the text that they are. */
const markdown = new Marked({
  breaks: true,
  tokenizer: { html: skip, tag: skip, link: skip, reflink: skip, autolink: skip, url: skip, def: skip },
  renderer: {
    heading({ tokens }) {
      return `<h3>${this.parser.parseInline(tokens)}</h3>`;
    },
    checkbox: ({ checked }) => (checked ? "☑ " : "☐ "),
  },
});

async function drawLinksAndBags(text: ChildNode): Promise<void> {
  const parts = noteParts(text.textContent ?? "", BAG_COMMANDS);
  if (parts.every((part) => "text" in part)) return;
  const holder = document.createElement("template");
  holder.innerHTML = renderTemplate("common/parts/prose", { parts });
  text.replaceWith(holder.content);
}

/** A scenario's notes as elements. Links and prepared bags are drawn as in an actor's notes. */
export async function drawMarkdown(notes: string): Promise<DocumentFragment> {
  const holder = document.createElement("template");
  holder.innerHTML = markdown.parse(notes, { async: false });
  const walker = document.createTreeWalker(holder.content, NodeFilter.SHOW_TEXT);
  const texts: ChildNode[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as ChildNode);
  await Promise.all(texts.map(drawLinksAndBags));
  return holder.content;
}
