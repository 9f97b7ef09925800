import { cardCopy } from "../cards/copies.ts";
import { bodyPart, Panel } from "./panel.ts";

/** A card in a window of its own, for one that has scrolled out of the chat log's reach. */
class CardWindow extends Panel {
  static override DEFAULT_OPTIONS = { window: { title: "WEZ.card.window" }, position: { width: 340 } };
  static override PARTS = bodyPart("common/card-window");

  messageId = "";

  protected view(): object {
    this.surface.watcher.reads.add(this.messageId);
    return {};
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const message = game.messages.get(this.messageId);
    if (!message?.isContentVisible) void this.close();
    else this.element.querySelector(".wulfach-ez-slot")?.replaceChildren(await cardCopy(message));
  }
}

const windows = new Map<string, CardWindow>();

export function showCard(messageId: string): Promise<void> {
  const window = windows.get(messageId) ?? Object.assign(new CardWindow(), { messageId });
  windows.set(messageId, window);
  return window.show();
}
