import { setAt } from "../../core/json.ts";
import { checkInput, contentOf, drawnContentOf, type Input, isToggle, valueOf } from "./fields.ts";
import type { RedrawState } from "./redraw/state.ts";

export type Editable = Actor.Implementation | Item.Implementation;

/** The item whose row holds `element`, or else the sheet's own document. */
export function documentAround(element: Element, own: Editable): Editable | undefined {
  const id = element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  return id && own instanceof Actor ? own.items.get(id) : own;
}

/** Stores one value by its dotted path. Foundry replaces arrays whole, so the path must not lead through one. */
export async function updateField(document: Editable, path: string, value: unknown): Promise<void> {
  await document.update(setAt({}, path, value));
}

const saved = new WeakMap<Input, string | boolean>();
/** Saves that have not come back yet, by document and path: a redraw may replace their input meanwhile. */
const underWay = new Map<string, string | boolean>();

async function save(input: Input, state: RedrawState, own: Editable): Promise<void> {
  const path = input.dataset.wezEdit;
  const content = contentOf(input);
  const document = documentAround(input, own);
  if (!path || !document) return;
  const key = `${document.uuid} ${path}`;
  if (content === (underWay.get(key) ?? saved.get(input) ?? drawnContentOf(input))) return;
  if (!checkInput(input)) return state.drafts.put(input);
  saved.set(input, content);
  underWay.set(key, content);
  try {
    await updateField(document, path, valueOf(input));
  } finally {
    if (underWay.get(key) === content) underWay.delete(key);
  }
  state.drafts.settle(input, content);
}

/** Saves whatever is still half-typed, as a closing sheet must. */
export function saveEdits(root: Element, state: RedrawState, own: Editable): void {
  for (const input of root.querySelectorAll<Input>("[data-wez-edit]:not([type=radio])")) void save(input, state, own);
}

/**
 * Saves each `data-wez-edit` input by itself. Submitting the whole form, as Foundry does, would write back every
 * value on show, and with them undo what a card changed a moment ago.
 */
export function bindEdits(root: HTMLElement, state: RedrawState, own: Editable): void {
  const saveIfShown = ({ target }: Event): void =>
    // A redraw also blurs the input that it replaces, and that is no reason to save half a word.
    queueMicrotask(() => {
      const input = target as Input;
      if (input.isConnected && input.dataset.wezEdit) void save(input, state, own);
    });
  root.addEventListener("change", saveIfShown);
  root.addEventListener("focusout", (event) => isToggle(event.target as Input) || saveIfShown(event));
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.target as Element).matches("input")) saveIfShown(event);
  });
}
