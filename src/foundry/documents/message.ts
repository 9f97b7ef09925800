import { cardChanged, cardCopy } from "../cards/copies.ts";
import { kindOf } from "../cards/stored.ts";

export class StoryMessage extends ChatMessage {
  /** Foundry keeps its own frame, with the delete button and the whisper notice; the card fills the content. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    if (kindOf(this) && this.isContentVisible) {
      html.querySelector(".message-content")?.replaceChildren(await cardCopy(this));
    }
    return html;
  }

  // Both come before super, which starts the redraw: dice that are to fly must hold the card back first.
  protected override _onCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.OnCreateOperation,
    userId: string,
  ): void {
    cardChanged(this);
    super._onCreate(data, options, userId);
  }

  protected override _onUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.OnUpdateOperation,
    userId: string,
  ): void {
    if ("system" in changed) cardChanged(this);
    super._onUpdate(changed, options, userId);
  }
}
