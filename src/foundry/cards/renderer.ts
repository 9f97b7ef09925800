import type { Card } from "../../core/card.ts";
import { isFromNewerFormat } from "../../core/format.ts";
import { historyView } from "../../core/history.ts";
import { valueAt } from "../../core/json.ts";
import { type Line, line } from "../../core/text.ts";
import { type CardKind, gameOf } from "../game.ts";
import { asHTML, translate } from "../i18n.ts";
import { reportFault } from "../system.ts";
import { renderTemplate } from "../templates.ts";
import { bindControls } from "../ui/controls.ts";
import { handOverFocus } from "../ui/focus.ts";
import { announceStep } from "../ui/live-region.ts";
import { Memory } from "../ui/memory.ts";
import { noteChange, Watcher } from "../watch.ts";
import { throwDice } from "./dice-3d.ts";
import { keepLogsAtEnd } from "./scrolling.ts";
import { whenShown } from "./shown.ts";
import { cardOf, isTrusted, kindOf, reindex } from "./stored.ts";

type Message = ChatMessage.Implementation;

const FRESH_MS = 1000;

function remark(text: Line): string {
  return `<p class="wez-note">${asHTML(text)}</p>`;
}

/** One message as this client shows it: in the log, in a notification and in any number of windows at once. */
class Copies {
  readonly #message: Message;
  readonly #memory = new Memory();
  readonly #watcher = new Watcher(() => void this.redraw());
  /** What was last drawn. While dice fly, it is what stays on show. */
  #shown: Card | undefined;
  #throws = 0;
  #redraws = 0;
  #changedAt = 0;

  constructor(message: Message) {
    this.#message = message;
  }

  async make(): Promise<HTMLElement> {
    const message = this.#message;
    await this.#memory.pointerRested();
    const card = (this.#shown = this.#throws ? this.#shown : cardOf(message));
    const kind = kindOf(message);
    const root = document.createElement("div");
    const gameId = gameOf(message.type)?.id ?? valueAt(card?.state, "game");
    if (card?.open || this.#throws) this.#catchUpWhenShown(root);
    root.className = `wulfach-ez wez-card wez-${String(gameId)}`;
    root.dataset.wezCard = message.id ?? "";
    // Not inert: that would take the focus from whoever is typing, and hand their keys to Foundry's shortcuts.
    if (this.#throws) root.ariaBusy = "true";
    if (isFromNewerFormat(message.system)) {
      root.innerHTML = remark(line("refusal.newerFormat", { name: line("card.this") }));
    } else if (!isTrusted(message)) root.innerHTML = remark(line("refusal.untrustedCard"));
    else if (card && kind) {
      // One damaged card must not stop Foundry from drawing the rest of the log.
      await this.#fill(root, kind, card).catch((error: unknown) => {
        reportFault(error);
        root.innerHTML = remark(line("card.unreadable"));
      });
    } else root.innerHTML = remark(line(this.#throws ? "card.rolling" : "card.unreadable"));
    keepLogsAtEnd(this.#memory.connectedRoots(), root);
    this.#memory.attach(root);
    return root;
  }

  async redraw(): Promise<void> {
    this.#redraws += 1;
    for (const root of this.#memory.connectedRoots()) root.replaceWith(await this.make());
  }

  async changed(): Promise<void> {
    const card = cardOf(this.#message);
    const isOwnOpening = card?.open && card.steps.length === 1 && card.steps[0]?.user.id === game.user.id;
    if (isOwnOpening) handOverFocus(() => this.#memory.takeFocus());
    const landing = throwDice(card?.rolls ?? [], card?.steps.at(-1)?.user.id);
    if (landing) {
      this.#throws += 1;
      await landing;
      this.#throws -= 1;
    }
    this.#changedAt = Date.now();
    announceStep(card);
    if (landing) await this.redraw();
  }

  forget(): void {
    this.#watcher.stop();
  }

  /** A redraw misses a drawing that is not yet in the page. Such a one is replaced as soon as it takes up room there. */
  #catchUpWhenShown(root: HTMLElement): void {
    const redraws = this.#redraws;
    whenShown(root, () => {
      if (redraws < this.#redraws) void this.make().then((fresh) => root.replaceWith(fresh));
    });
  }

  async #fill(root: HTMLElement, kind: CardKind, card: Card): Promise<void> {
    const id = this.#message.id ?? "";
    const scope = { ...this.#watcher.scope(), id, isFresh: Date.now() - this.#changedAt < FRESH_MS };
    const view = kind.view(card, scope);
    // A closed card is a record: nothing that happens later redraws it.
    if (!card.open) this.#watcher.stop();
    const body = await renderTemplate(kind.template, view);
    root.innerHTML = body + (await renderTemplate("common/parts/history", historyView(card, scope.viewer)));
    root.role = "group";
    root.ariaLabel = translate(kind.title(card.state));
    root.dataset.wezRevision = String(card.revision);
    bindControls(root, this.#memory, kind.actions?.(card, id) ?? {});
  }
}

const copies = new WeakMap<Message, Copies>();

function copiesOf(message: Message): Copies {
  const known = copies.get(message) ?? new Copies(message);
  copies.set(message, known);
  return known;
}

/** A live drawing of the card, with its own listeners. */
export function cardCopy(message: Message): Promise<HTMLElement> {
  return copiesOf(message).make();
}

export function cardChanged(message: Message): void {
  if (!kindOf(message)) return;
  reindex(message);
  noteChange("cards", message.id ?? "");
  if (message.isContentVisible && isTrusted(message) && !isFromNewerFormat(message.system)) {
    void copiesOf(message).changed();
  }
}

export function forgetCard(message: Message): void {
  copies.get(message)?.forget();
  if (kindOf(message)) noteChange("cards", message.id ?? "");
}
