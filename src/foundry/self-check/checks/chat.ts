import { valueAt } from "../../../core/json.ts";
import { NOTICE_TYPE } from "../../../core/notice.ts";
import { line } from "../../../core/text.ts";
import { cardKinds } from "../../cards/stored.ts";
import { parseHTML } from "../../chronicle/journal.ts";
import { passageData, piecesOn } from "../../chronicle/page.ts";
import { gameOf } from "../../games.ts";
import { onSocket } from "../../requests.ts";
import { type Answer, emit } from "../answer.ts";
import { expectSame, need, skip, until } from "../check.ts";
import type { Checks } from "../contract.ts";
import { ScratchCard } from "../scratch-card.ts";
import type { Scratch } from "../scratch.ts";

/** Text that Foundry would make something of, were it not kept as text. */
export const AWKWARD_TEXT = `St. Elsewhere's "żółć" <b> & [[1d6]] @UUID[Actor.x] https://example.com`;

let heard: { payload: unknown; senderId: string }[] | undefined;
onSocket((payload, { id }) => heard?.push({ payload, senderId: id }));

/** Asks another user's browser about a whisper, which is first changed three times without waiting. */
async function probe(scratch: Scratch, user: User.Stored): Promise<Answer> {
  const { id, message } = await ScratchCard.post(scratch, NOTICE_TYPE);
  await Promise.all(["1", "2", "3"].map((content) => message.update({ content })));
  const traffic: typeof heard = (heard = []);
  scratch.afterwards(() => (heard = undefined));
  emit({ probe: { id, to: user.id } });
  const find = (path: string): (typeof traffic)[number] | undefined =>
    traffic.find(({ payload }) => valueAt(payload, path) === id);
  const { payload, senderId } = await until("game.socket.on: senderId", () => find("answer.id"));
  const answer = valueAt(payload, "answer") as Answer;
  expectSame("game.socket.on: senderId", [senderId, answer.from], [user.id, game.user.id]);
  expectSame("game.socket.emit: echo", find("probe.id")?.payload, undefined);
  return answer;
}

export const chatChecks: Checks = {
  async notices(scratch) {
    for (const type of [...cardKinds.keys()].filter((known) => !gameOf(known))) {
      const { message } = await ScratchCard.post(scratch, type);
      need("ChatMessage#author", message.author?.isGM);
      need("flags.core.canPopout", message.getFlag("core", "canPopout"));
    }
  },

  async socket(scratch) {
    const other = game.users.find(({ active, isSelf }) => active && !isSelf);
    await probe(scratch, other ?? skip(line("selfCheck.found.alone")));
  },

  async whispers(scratch) {
    const player = game.users.find(({ active, isGM }) => active && !isGM);
    const answer = await probe(scratch, player ?? skip(line("selfCheck.found.noPlayerOnline")));
    expectSame("ChatMessage#update × 3", answer.content, "3");
    expectSame("ChatMessage#visible", answer.isListed, false);
    expectSame("ChatMessage#isContentVisible", answer.isReadable, false);
    expectSame("ChatMessage#isOwner", answer.isOwner, false);
  },

  async journal(scratch) {
    const lines = [line("selfCheck.sample", { text: AWKWARD_TEXT })];
    const data = { ...passageData({ title: scratch.name, lines }, 0), _id: scratch.id() };
    const _id = scratch.id();
    await JournalEntry.create({ _id, name: scratch.name, pages: [data] }, { keepId: true });
    const journal = need("JournalEntry.create", game.journal.get(_id));
    const page = need("JournalEntry#pages", journal.pages.get(data._id));
    expectSame("JournalEntryPage#title.level", page.title.level, data.title?.level);
    expectSame("JournalEntryPage#text.content", piecesOn(page)[0]?.theirs, undefined);
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(page.text.content ?? "");
    expectSame("enrichHTML", parseHTML(html).querySelector("p *")?.outerHTML, undefined);
    need("JournalEntry#sheet", journal.sheet instanceof foundry.applications.api.ApplicationV2);
  },
};
