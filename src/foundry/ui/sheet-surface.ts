import { isFromNewerFormat } from "../../core/format.ts";
import { line } from "../../core/text.ts";
import { nextSort } from "../documents/common.ts";
import type { Scope } from "../game.ts";
import { confirm } from "../i18n.ts";
import { SORT_STEP, subtype } from "../system.ts";
import { type Actions, openSheet } from "./controls.ts";
import { bindEdits, documentAround, type Editable, saveEdits, updateField } from "./edits.ts";
import { bodyPart, type Parts } from "./panel.ts";
import { Surface } from "./surface.ts";

export interface SheetScope extends Scope {
  editable: boolean;
}

interface Sheet {
  readonly rendered: boolean;
  readonly element: HTMLElement;
  readonly document: Editable;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

/** Adds items at the end of an actor's sheet. */
export async function addItems(actor: Actor.Implementation, items: Item.CreateData[]): Promise<void> {
  const first = nextSort(actor);
  await actor.createEmbeddedDocuments(
    "Item",
    items.map((item, i) => ({ ...item, sort: first + SORT_STEP * i })),
  );
}

function sheetActions(own: Editable): Actions {
  return {
    pickImage: () =>
      new foundry.applications.apps.FilePicker.implementation({
        type: "image",
        current: own.img ?? "",
        callback: (path: string) => void updateField(own, "img", path),
      }).browse(),
    createItem: ({ data, fields: { name, ...system } }) =>
      own instanceof Actor && addItems(own, [{ type: subtype(data.type ?? ""), name: String(name).trim(), system }]),
    openItem({ element }) {
      const item = documentAround(element, own);
      return item && openSheet(item);
    },
    async deleteItem({ element }) {
      const item = documentAround(element, own);
      if (item && item !== own && (await confirm(line("common.deleteSure", { name: item.name })))) await item.delete();
    },
    setField({ element, data }) {
      const document = documentAround(element, own);
      return document && updateField(document, data.path ?? "", JSON.parse(data.value ?? "null"));
    },
  };
}

/** What actor and item sheets share beyond being windows. */
export class SheetSurface extends Surface {
  readonly #sheet: Sheet;
  #root: HTMLElement | null = null;

  constructor(sheet: Sheet) {
    super(sheet);
    this.#sheet = sheet;
  }

  /** A user with limited rights sees a name and a portrait, as does anyone when the data is from a newer release. */
  get #isShut(): boolean {
    const { document } = this.#sheet;
    return document.limited || isFromNewerFormat(document.system);
  }

  parts(own: Parts): Parts {
    return this.#isShut ? bodyPart("common/shut-sheet") : structuredClone(own);
  }

  async context(view: (scope: SheetScope) => object): Promise<object> {
    const { document, isEditable: editable } = this.#sheet;
    const scope = { ...(await this.scope()), editable };
    const { uuid, name, img, system } = document;
    return { uuid, name, img, editable, ...(this.#isShut ? { isNewer: isFromNewerFormat(system) } : view(scope)) };
  }

  attachSheet(actions: Actions): void {
    const { document, isEditable } = this.#sheet;
    const root = this.attach(isEditable ? { ...sheetActions(document), ...actions } : undefined);
    this.#root = isEditable ? root : null;
    if (this.#root) bindEdits(this.#root, this.memory, document);
  }

  override close(): void {
    const { document } = this.#sheet;
    // A sheet also closes because its document was deleted, and then there is nothing to save to.
    const isStored = document.pack ?? fromUuidSync(document.uuid);
    if (this.#root && isStored) saveEdits(this.#root, this.memory, document);
    super.close();
  }
}
