import { escapeMarkdown } from "../../core/markdown.ts";
import { line } from "../../core/text.ts";
import { inform } from "../dialogs.ts";
import { WORD_JOINER } from "../i18n.ts";
import { journalId, parseHTML } from "./journal.ts";

const BLOCKS = "p, h1, h2, h3, h4, h5, h6, ul, ol, li, blockquote, pre, div, section, table, tbody, tr, td, th";

/** The text of each innermost block, so that what people added in lists, quotes or tables is kept too. */
function blocksOf(node: Node): string[] {
  const element = node.nodeType === Node.ELEMENT_NODE ? (node as Element) : undefined;
  if (element?.matches(".secret:not(.revealed)")) return [];
  if (element?.querySelector(BLOCKS)) return [...node.childNodes].flatMap(blocksOf);
  const text = escapeMarkdown(node.textContent?.replaceAll(WORD_JOINER, "") ?? "");
  return text ? [node.parentElement?.closest("ul, ol") ? `- ${text}` : text] : [];
}

function pageBlocks({ name, title, text }: JournalEntryPage.Implementation): string[] {
  const body = blocksOf(parseHTML(text.content?.replace(/<br\s*\/?>/gi, " ")));
  // A step of time in which nothing happened would be a heading over nothing.
  if (!body.length && title.level > 1) return [`_${escapeMarkdown(name)}_`];
  return [`#${"#".repeat(title.level)} ${escapeMarkdown(name)}`, ...body];
}

function chronicleOf(gameId: string): JournalEntry.Implementation | undefined {
  const journal = game.journal.get(journalId(gameId));
  if (journal?.visible) return journal;
  inform(line("chronicle.empty"));
  return undefined;
}

export async function openChronicle(gameId: string): Promise<void> {
  const sheet = chronicleOf(gameId)?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

export function exportChronicle(gameId: string): void {
  const journal = chronicleOf(gameId);
  if (!journal) return;
  const pages = journal.pages.filter((page) => page.testUserPermission(game.user, "OBSERVER"));
  const blocks = pages.sort((a, b) => a.sort - b.sort).flatMap(pageBlocks);
  const markdown = [`# ${escapeMarkdown(journal.name)}`, ...blocks].join("\n\n");
  foundry.utils.saveDataToFile(`${markdown}\n`, "text/markdown", `${gameId}-chronicle.md`);
}
