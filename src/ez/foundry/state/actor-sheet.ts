import { line } from "../../../core/text.ts";
import { warn } from "../../../foundry/dialogs.ts";
import type { StoryActor } from "../../../foundry/documents/actor.ts";
import { sendMove } from "../../../foundry/requests.ts";
import type { Actions } from "../../../foundry/ui/actions.ts";
import { bodyPart } from "../../../foundry/ui/live-window.ts";
import { type SheetContext, StoryActorSheet } from "../../../foundry/ui/sheets.ts";
import { actorRecord, uuidOf } from "../../../foundry/world.ts";
import { isEzActor } from "../../rules/state/records.ts";
import type { StoryRequest } from "../../rules/state/story-moves.ts";
import { STORY } from "../../rules/state/story.ts";
import { type ActorSheetView, actorSheetView, endedStatuses } from "../../view/state/actor-sheet.ts";
import { bindPrepared } from "../bag/prepared.ts";
import { inherit, stopInheriting } from "./inheriting.ts";
import { bindLineBoxes } from "./line-boxes.ts";
import { bindTrackKeys } from "./track-controls.ts";
import { addTraits, traitActions, traitFinder } from "./trait-actions.ts";

export class EzActorSheet extends StoryActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 560, height: 620 } };
  static override PARTS = bodyPart("ez/state/actor-sheet");

  /** The key of the row whose editor is open. */
  #picked = "";

  override view(context: SheetContext): Partial<ActorSheetView> {
    const actor = actorRecord(this.document);
    return isEzActor(actor)
      ? actorSheetView(actor, { ...context, picked: this.#picked, language: game.i18n.lang })
      : {};
  }

  override controls(): Actions {
    const actor = this.document;
    const pick = (key: string): void => {
      this.#picked = key;
      void this.render();
    };
    return {
      ...traitActions(traitFinder(actor), pick),
      startConflict: () => (actor as StoryActor).startConflict(),
      addTraits: ({ fields }) => addTraits(actor, String(fields.text)),
      addSource: ({ fields }) => inherit(actor, String(fields.source)),
      removeSource: ({ data }) => stopInheriting(actor, data.uuid ?? ""),
      bringIn: () => sendMove<StoryRequest>({ ledger: STORY.name }, { type: "bringIn", who: actor.uuid }),
      tidy: () =>
        actor.deleteEmbeddedDocuments(
          "Item",
          endedStatuses(actorRecord(actor), game.user).map(({ id }) => id),
        ),
    };
  }

  override bind(root: HTMLElement): void {
    bindTrackKeys(root, traitFinder(this.document));
    bindPrepared(root, uuidOf(this.document));
    bindLineBoxes(root);
  }

  async _onDropActor(_event: DragEvent, source: Actor.Implementation): Promise<null> {
    if (!this.isEditable) return null;
    if (source.pack) warn(line("ez.state.fault.inPack", { name: source.name }));
    else await inherit(this.document, source.uuid);
    return null;
  }
}
