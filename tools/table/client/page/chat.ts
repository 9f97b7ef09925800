import { type Data, escapeHTML } from "../../common/data.ts";
import { ApplicationV2 } from "../api/application.ts";
import { DialogV2, Panel } from "../api/dialogs.ts";
import { Hooks } from "../api/hooks.ts";
import { type ChatMessage, processMessage } from "../api/message.ts";
import { change, MODE, valueOf } from "../api/settings.ts";
import { classOf, me, sheetClasses, world } from "../api/world.ts";
import { button, h, region, select, sign } from "../dom.ts";
import { generation } from "../wire.ts";

const BATCH = 50;
const NOTIFICATION_MS = 5000;
const MODE_NAMES = ["Public", "Private to GMs", "Blind to GMs", "Self only"];
/** Foundry's chat keeps the light theme whatever the user chose. */
const LIGHT = "themed theme-light";

/** Changes to the logs take turns, so that a slow render cannot put an old state over a new one. */
let turn = Promise.resolve();
const inTurn = (work: () => Promise<void> | void): Promise<void> => (turn = turn.then(work).catch(reportError));

const logs = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(".chat-scroll > .chat-log")];
const copiesOf = ({ id }: ChatMessage): Element[] => [
  ...document.querySelectorAll(`.chat-message[data-message-id="${id}"]`),
];

async function showOlder(log: HTMLElement): Promise<void> {
  const visible = world.ChatMessage.filter((message) => message.visible);
  const oldest = visible.findIndex(({ id }) => id === log.firstElementChild?.getAttribute("data-message-id"));
  const older = oldest < 0 ? visible : visible.slice(0, oldest);
  for (const message of older.slice(-BATCH).reverse()) log.prepend(await message.renderHTML());
  log.previousElementSibling?.toggleAttribute("hidden", older.length <= BATCH);
}

async function chatLog(): Promise<HTMLElement> {
  const log = h("ol", { class: `chat-log ${LIGHT}` });
  const older = button("Show older messages", () => inTurn(() => showOlder(log)));
  // The outer box is laid out bottom-up, which keeps the newest message in view as cards grow.
  const box = h("div", { class: "chat-box" }, h("div", { class: "chat-scroll" }, older, log));
  await inTurn(() => showOlder(log));
  return box;
}

async function post(message: ChatMessage): Promise<void> {
  if (!message.visible || copiesOf(message).length) return;
  for (const log of logs()) {
    log.append(await message.renderHTML());
    if (message.isAuthor) log.closest(".chat-box")?.scrollTo(0, 0);
  }
  if (!document.body.classList.contains("chat-hidden")) return;
  const slot = region("chat-notifications").appendChild(
    h("ol", { class: `chat-log ${LIGHT}` }, await message.renderHTML()),
  );
  const timer = setInterval(() => {
    if (slot.matches(":hover")) return;
    slot.remove();
    clearInterval(timer);
  }, NOTIFICATION_MS);
}

async function redraw(message: ChatMessage): Promise<void> {
  for (const copy of copiesOf(message)) {
    if (message.visible) copy.replaceWith(await message.renderHTML());
    else copy.remove();
  }
  if (!message.visible) return;
  // One that this user could not see before takes its place among the messages on show.
  for (const log of logs()) {
    if (copiesOf(message).some((copy) => log.contains(copy))) continue;
    const order = world.ChatMessage.map(({ id }) => id);
    const later = new Set(order.slice(order.indexOf(message.id)));
    const next = [...log.children].find((shown) => later.has(shown.getAttribute("data-message-id") ?? ""));
    const isBeyondReach = next === log.firstElementChild && !log.previousElementSibling?.hasAttribute("hidden");
    if (!isBeyondReach) log.insertBefore(await message.renderHTML(), next ?? null);
  }
}

class MessagePopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-popout"],
    window: { title: "Message" },
    position: { width: 302 },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    return h("ol", { class: `chat-log ${LIGHT}` }, await (this.options.document as ChatMessage).renderHTML());
  }
}

function say(typed: string): Promise<void> {
  const lines = typed.trim().split("\n");
  // V14's chat box is a rich-text editor, so its hook gets HTML.
  return processMessage(
    generation >= 14 ? lines.map((line) => `<p>${escapeHTML(line)}</p>`).join("") : lines.join("<br>"),
  );
}

async function clearLog(): Promise<void> {
  if (!(await DialogV2.confirm({ window: { title: "Clear chat log" }, content: "<p>Delete every message?</p>" })))
    return;
  await classOf("ChatMessage").deleteDocuments(world.ChatMessage.map(({ id }) => id));
}

export async function drawChat(): Promise<void> {
  sheetClasses.set("ChatMessage", MessagePopout);
  Hooks.on("createChatMessage", (message: ChatMessage) => inTurn(() => post(message)));
  Hooks.on("updateChatMessage", (message: ChatMessage) => inTurn(() => redraw(message)));
  Hooks.on("deleteChatMessage", (message: ChatMessage) =>
    inTurn(() => {
      for (const copy of copiesOf(message)) copy.remove();
    }),
  );

  const popout = new Panel(
    { id: "chat-popout", window: { title: "Chat log" }, position: { width: 302, height: 700 } },
    async () => [await chatLog()],
  );
  const input = h("textarea", {
    id: "chat-message",
    rows: 2,
    "aria-label": "Chat message",
    placeholder: "Say something",
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    if (input.value.trim()) void say(input.value);
    input.value = "";
  });
  const modeId = `core.${MODE.key}`;
  const modes = Object.fromEntries(MODE.values.map((value, i) => [value, MODE_NAMES[i] ?? value]));
  region("chat").append(
    await chatLog(),
    h(
      "div",
      { class: "table-row" },
      select({ "aria-label": "Visibility" }, modes, valueOf(modeId), (mode) => change(modeId, mode)),
      sign("↗", "Pop out chat log", () => popout.render({ force: true })),
      sign("⇥", "Hide or show chat log", () => document.body.classList.toggle("chat-hidden")),
      me().isGM && sign("⌫", "Clear chat log", clearLog),
    ),
    input,
  );
}
