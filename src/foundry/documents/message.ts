import { valueAt } from "../../core/json.ts";
import { followCard } from "../board/following.ts";
import { announceClosing } from "../cards/closing.ts";
import { cardChanged, drawCard } from "../cards/renderer.ts";
import { kindOf } from "../cards/stored.ts";
import { noteChange } from "../watch.ts";

export class StoryMessage extends ChatMessage {
  /** Foundry keeps its own frame, with the delete button and the whisper notice; the card fills the content. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    if (kindOf(this) && this.isContentVisible) {
      html.querySelector(".message-content")?.replaceChildren(await drawCard(this, "chat"));
    }
    return html;
  }

  // Both come before super, which starts the redraw: dice that are to fly must hold the card back first.
  protected override _onCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.OnCreateOperation,
    userId: string,
  ): void {
    void cardChanged(this).then(() => followCard(this));
    super._onCreate(data, options, userId);
    announceClosing(this);
  }

  protected override _onUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.OnUpdateOperation,
    userId: string,
  ): void {
    if ("system" in changed) void cardChanged(this).then(() => followCard(this));
    else if ("whisper" in changed) noteChange("cards", this.id ?? "");
    super._onUpdate(changed, options, userId);
    if (valueAt(changed, "system.open") === false) announceClosing(this);
  }
}
