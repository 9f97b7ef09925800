import { LIMITS } from "../../../core/limits.ts";
import { line } from "../../../core/text.ts";
import { warn } from "../../../foundry/dialogs.ts";
import type { StoryActor } from "../../../foundry/documents/actor.ts";
import { addItems, itemData } from "../../../foundry/documents/common.ts";
import { sendMove } from "../../../foundry/requests.ts";
import type { Actions, Control } from "../../../foundry/ui/actions.ts";
import { bodyPart } from "../../../foundry/ui/live-window.ts";
import { type SheetContext, StoryActorSheet } from "../../../foundry/ui/sheets.ts";
import { actorRecord, findActor, world } from "../../../foundry/world.ts";
import { isEzActor, isOneOf, TRACK_KINDS } from "../../rules/state/records.ts";
import type { StoryRequest } from "../../rules/state/story-moves.ts";
import { STORY } from "../../rules/state/story.ts";
import { newTrack } from "../../rules/state/tracks.ts";
import { inheritanceFault } from "../../rules/state/traits.ts";
import { namesIn } from "../../rules/lines/rows.ts";
import { actorSheetView, endedStatuses } from "../../view/state/actor-sheet.ts";
import { resistCompel } from "../bag/opening.ts";
import { bindPrepared, preparedActions } from "./prepared-controls.ts";
import { bindTrackKeys, trackActions } from "./track-controls.ts";

const MOST_NAMES = 100;

/** A box for names takes many lines, so that a list can be pasted, yet Enter adds them as it would in any field. */
function bindNameBoxes(root: Element): void {
  for (const box of root.querySelectorAll<HTMLElement>("textarea[data-wez-field=names]")) {
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      box.closest("[data-wez-form]")?.querySelector<HTMLElement>("[data-wez-action]")?.click();
    });
  }
}

export class EzActorSheet extends StoryActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 560, height: 720 } };
  static override PARTS = bodyPart("ez/state/actor-sheet");

  override view(context: SheetContext): object {
    const actor = actorRecord(this.document);
    const isListed = (uuid: string): boolean => findActor(uuid)?.visible ?? false;
    return isEzActor(actor) ? actorSheetView(actor, { ...context, isListed }) : {};
  }

  override controls(): Actions {
    const actor = this.document;
    return {
      ...trackActions(actor),
      ...preparedActions(actor),
      openBuilder: () => (actor as StoryActor).startConflict(),
      resistCompel: ({ data }) => resistCompel(data.uuid ?? "", actor.uuid),
      addTraits: (control) => this.#addTraits(control),
      addSource: ({ fields }) => this.#addSource(String(fields.source)),
      removeSource: ({ data }) => this.#setSources((sources) => sources.filter((uuid) => uuid !== data.uuid)),
      visit: () => sendMove<StoryRequest>({ ledger: STORY.name }, { type: "setPlace", place: actor.uuid }),
      tidy: () =>
        actor.deleteEmbeddedDocuments(
          "Item",
          endedStatuses(actorRecord(actor), game.user).map(({ id }) => id),
        ),
    };
  }

  override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    bindTrackKeys(this.element, this.document);
    bindPrepared(this.element);
    bindNameBoxes(this.element);
  }

  async _onDropActor(_event: DragEvent, source: Actor.Implementation): Promise<null> {
    if (!this.isEditable) return null;
    if (source.pack) warn(line("ez.state.fault.inPack", { name: source.name }));
    else await this.#addSource(source.uuid);
    return null;
  }

  async #addTraits({
    data: { type = "" },
    fields: { names: typed, hidden, length, ...chosen },
  }: Control): Promise<boolean> {
    const names = namesIn(String(typed));
    if (names.length > MOST_NAMES) warn(line("refusal.tooMany", { limit: MOST_NAMES }));
    else if (names.some((name) => name.length > LIMITS.nameLength)) {
      warn(line("refusal.textTooLong", { limit: LIMITS.nameLength }));
    } else {
      const numbers = isOneOf(TRACK_KINDS, chosen.kind) ? newTrack(chosen.kind, Number(length)) : {};
      const system = { ...chosen, ...numbers, hidden: hidden ? "all" : "none" };
      await addItems(
        this.document,
        names.map((name) => itemData({ type, name, system })),
      );
      return true;
    }
    return false;
  }

  async #addSource(uuid: string): Promise<void> {
    const [heir, source] = [actorRecord(this.document), world.actor(uuid)];
    if (!isEzActor(heir)) return;
    if (!source) return warn(line("refusal.noSuchActor"));
    const fault = inheritanceFault(world, heir, source);
    if (fault) warn(line(`ez.state.fault.${fault}`, { name: heir.name, source: source.name }));
    else await this.#setSources((sources) => [...sources, uuid]);
  }

  async #setSources(change: (sources: readonly string[]) => string[]): Promise<void> {
    const heir = actorRecord(this.document);
    if (isEzActor(heir)) await this.document.update({ system: { sources: change(heir.system.sources) } });
  }
}
