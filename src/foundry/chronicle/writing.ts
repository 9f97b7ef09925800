import type { ChronicleEntry } from "../../core/chronicle.ts";
import { FORMAT, isFromNewerFormat } from "../../core/format.ts";
import { same } from "../../core/json.ts";
import { line } from "../../core/text.ts";
import type { Store } from "../../core/writer/host.ts";
import { games } from "../games.ts";
import { asHTML, inert, translate } from "../i18n.ts";
import { SORT_STEP, SYSTEM_ID } from "../system.ts";
import { journalId, parseHTML } from "./journal.ts";

type Page = JournalEntryPage.Implementation;
type Passage = Pick<ChronicleEntry, "title" | "lines">;

/** Foundry puts a new page one step after the last, and renumbers them all when a page is dragged where there is no gap. */
const CHAPTER_SPAN = 10_000 * SORT_STEP;
/** Otherwise Foundry shows one page at a time, beginning with a chapter's bare heading. */
const ALL_PAGES = 2;

function chapterId(order: number): string {
  return `wezChapter${String(order).padStart(6, "0")}`;
}

function spaced(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function paragraphsOf({ lines }: Passage): string[] {
  return lines.map((text) => inert(spaced(translate(text))));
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

/** A chapter's own page goes with its last passage, unless someone has written on it. */
async function removePassage(page: Page): Promise<void> {
  const orderOf = ({ sort }: Page): number => Math.floor(sort / CHAPTER_SPAN);
  const [chapter, ...others] =
    page.parent?.pages.filter((other) => other !== page && orderOf(other) === orderOf(page)) ?? [];
  await page.delete();
  if (chapter?.id === chapterId(orderOf(page)) && !others.length && !chapter.text.content) await chapter.delete();
}

/** With no passage, only what people added stays. */
async function rewrite(page: Page, passage: Passage | null): Promise<void> {
  const paragraphs = passage ? paragraphsOf(passage) : [];
  const content = paragraphsHTML(paragraphs) + additionsTo(page);
  if (isFromNewerFormat(page.flags[SYSTEM_ID])) return;
  if (!passage && !content) await removePassage(page);
  else if (!same(paragraphs, page.getFlag(SYSTEM_ID, "paragraphs"))) {
    await page.update({ text: { content }, flags: { [SYSTEM_ID]: { paragraphs } } });
  }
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
  const first = order * CHAPTER_SPAN;
  const sorts = journal?.pages.map(({ sort }) => sort).filter((sort) => sort < first + CHAPTER_SPAN) ?? [];
  const chapter = { _id: chapterId(order), name: translate(title), sort: first };
  const passage = { ...passageData(entry, madeIn), _id: id, sort: Math.max(first, ...sorts) + SORT_STEP };
  const pages = [{ ...chapter, type: "text" as const }, passage].filter((page) => !journal?.pages.has(page._id));
  if (journal) await journal.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true });
  else {
    const name = translate(line("chronicle.title", { game: line(`games.${entry.game}`) }));
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    await JournalEntry.create(
      { _id, name, ownership, pages, flags: { core: { viewMode: ALL_PAGES } } },
      { keepId: true },
    );
  }
}

/** Each passage is a page with its card's id, which is how an undo finds it again whatever an editor did to the text. */
export const writePassage: Store["chronicle"] = async ({ id, entry }, madeIn, mayCreate) => {
  const page = games.map((each) => game.journal.get(journalId(each.id))?.pages.get(id)).find(Boolean);
  if (page) await rewrite(page, entry);
  else if (entry && mayCreate) await append(id, entry, madeIn);
};
