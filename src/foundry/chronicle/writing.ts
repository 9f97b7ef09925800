import type { ChronicleEntry } from "../../core/chronicle.ts";
import { FORMAT, isFromNewerFormat } from "../../core/format.ts";
import { same } from "../../core/json.ts";
import { line } from "../../core/text.ts";
import type { Store } from "../../core/writer/host.ts";
import { games } from "../game.ts";
import { asHTML, translate } from "../i18n.ts";
import { SYSTEM_ID } from "../system.ts";
import { journalId, parseHTML, WORD_JOINER } from "./journal.ts";

type Page = JournalEntryPage.Implementation;
type Passage = Pick<ChronicleEntry, "title" | "lines">;

const PAGES_PER_CHAPTER = 100_000;

function spaced(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function paragraphsOf({ lines }: Passage): string[] {
  return lines.map((text) => spaced(translate(text)).replace(/\[(?=\[)|[@&](?=\w)|:(?=\/\/)/g, `$&${WORD_JOINER}`));
}

function paragraphsHTML(paragraphs: string[]): string {
  return paragraphs.map((text) => `<p>${asHTML(text)}</p>`).join("");
}

/** What is on a page besides our own paragraphs. One that somebody reworded has become theirs. */
export function additionsTo(page: Page): string {
  const ours = page.getFlag(SYSTEM_ID, "paragraphs") ?? [];
  const body = parseHTML(page.text.content);
  for (const paragraph of body.querySelectorAll(":scope > p")) {
    if (!paragraph.querySelector("img") && ours.includes(spaced(paragraph.textContent))) paragraph.remove();
  }
  return body.innerHTML.trim();
}

async function rewrite(page: Page, paragraphs: string[]): Promise<void> {
  if (isFromNewerFormat(page.flags[SYSTEM_ID]) || same(paragraphs, page.getFlag(SYSTEM_ID, "paragraphs"))) return;
  const content = paragraphsHTML(paragraphs) + additionsTo(page);
  if (content) await page.update({ text: { content }, flags: { [SYSTEM_ID]: { paragraphs } } });
  else await page.delete();
}

export function passageData(passage: Passage, madeIn: number): JournalEntryPage.CreateData {
  const paragraphs = paragraphsOf(passage);
  return {
    type: "text",
    name: spaced(translate(passage.title)) || translate(line("chronicle.untitled")),
    title: { level: 2 },
    text: { content: paragraphsHTML(paragraphs) },
    flags: { [SYSTEM_ID]: { format: FORMAT, madeIn, paragraphs } },
  };
}

async function append(id: string, entry: ChronicleEntry, madeIn: number): Promise<void> {
  const _id = journalId(entry.game);
  const journal = game.journal.get(_id);
  const { order, title } = entry.chapter;
  const first = order * PAGES_PER_CHAPTER;
  const sorts = journal?.pages.map(({ sort }) => sort).filter((sort) => sort < first + PAGES_PER_CHAPTER) ?? [];
  const chapter = { _id: `wezChapter${String(order).padStart(6, "0")}`, name: translate(title), sort: first };
  const passage = { ...passageData(entry, madeIn), _id: id, sort: Math.max(first, ...sorts) + 1 };
  const pages = [{ ...chapter, type: "text" as const }, passage].filter((page) => !journal?.pages.has(page._id));
  if (journal) await journal.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true });
  else {
    const name = translate(line("chronicle.title", { game: line(`games.${entry.game}`) }));
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    await JournalEntry.create({ _id, name, ownership, pages }, { keepId: true });
  }
}

/** Each passage is a page with its card's id, which is how an undo finds it again whatever an editor did to the text. */
export const writePassage: Store["chronicle"] = async ({ id, entry }, madeIn, mayCreate) => {
  const page = games.map((each) => game.journal.get(journalId(each.id))?.pages.get(id)).find(Boolean);
  if (page) await rewrite(page, entry ? paragraphsOf(entry) : []);
  else if (entry && mayCreate) await append(id, entry, madeIn);
};
