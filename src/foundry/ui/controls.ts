import { setAt } from "../../core/json.ts";
import { confirm } from "../i18n.ts";
import { sendMove, sendUndo } from "../requests.ts";
import { findActor, findItem } from "../world.ts";
import { checkInput, contentOf, type Input, isTyped, valueOf } from "./fields.ts";
import type { Memory } from "./memory.ts";

export interface Control {
  element: HTMLElement;
  /** The element's `data-*` attributes. */
  data: DOMStringMap;
  /** The `data-wez-field` inputs of the `data-wez-form` around it. */
  fields: Record<string, unknown>;
  /** The input's own value, for `data-wez-input`. */
  value?: string | number | boolean;
}

/** An action that returns false has failed, and its form gets back what was typed. */
export type Actions = Record<string, (control: Control) => unknown>;

const BUTTONS = "[data-wez-move], [data-wez-action]";

/** Keys that Foundry would take for the canvas, and so keep from a focused button. */
const NAVIGATION_KEY = /^(Tab|Enter| |Home|End|Arrow\w+)$/;

function targetOf(element: HTMLElement): { at: { card: string } | { ledger: string }; revision?: number } {
  const { wezCard, wezLedger, wezRevision } =
    element.closest<HTMLElement>("[data-wez-card], [data-wez-ledger]")?.dataset ?? {};
  const at = wezCard ? { card: wezCard } : { ledger: wezLedger ?? "" };
  return wezRevision ? { at, revision: Number(wezRevision) } : { at };
}

async function move({ element, data, fields }: Control): Promise<boolean> {
  const { at, revision } = targetOf(element);
  return Boolean(await sendMove(at, { ...(JSON.parse(data.wezMove ?? "") as object), ...fields }, revision));
}

const COMMON_ACTIONS: Actions = {
  undo({ element }) {
    const { at, revision } = targetOf(element);
    return sendUndo(at, revision);
  },
  openSheet({ data: { uuid = "" } }) {
    const document = findActor(uuid) ?? findItem(uuid);
    return document?.visible && openSheet(document);
  },
};

export async function openSheet({ sheet }: Actor.Implementation | Item.Implementation): Promise<void> {
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

function inputsAround(element: HTMLElement): Input[] {
  const inputs = element.closest("[data-wez-form]")?.querySelectorAll<Input>("[data-wez-field]:enabled") ?? [];
  return [...inputs].filter((input) => input.type !== "radio" || contentOf(input));
}

function controlOf(element: HTMLElement, inputs: Input[]): Control {
  const fields = {};
  for (const input of inputs) setAt(fields, input.dataset.wezField ?? "", valueOf(input));
  return { element, data: element.dataset, fields };
}

async function press(button: HTMLElement, memory: Memory, actions: Actions): Promise<void> {
  const { wezAction, wezConfirm } = button.dataset;
  const run = wezAction ? (actions[wezAction] ?? COMMON_ACTIONS[wezAction]) : move;
  if (!run) throw new Error(`No action is named ${wezAction}.`);
  const inputs = inputsAround(button);
  if (!inputs.every(checkInput)) return;
  const control = controlOf(button, inputs);
  if (wezConfirm && !(await confirm(wezConfirm))) return;

  // Text is cleared at once, so that the next entry can be typed while this one is on its way.
  const used = inputs.filter((input) => !input.closest("[data-wez-keep]"));
  const typed = used.filter(isTyped).map((input) => ({ input, content: contentOf(input) }));
  for (const { input } of typed) memory.put(input);
  let succeeded = false;
  button.ariaBusy = "true";
  try {
    succeeded = (await run(control)) !== false;
  } finally {
    button.ariaBusy = null;
    if (succeeded) for (const input of used.filter((other) => !isTyped(other))) memory.put(input);
    else for (const { input, content } of typed) memory.put(input, memory.draftOf(input) ?? content);
  }
}

/** Enter presses its own form's button and no other: left alone, it would submit a sheet's whole form. */
function onEnter(event: KeyboardEvent, input: HTMLElement): void {
  event.preventDefault();
  if (event.isComposing || !("wezField" in input.dataset || "wezInput" in input.dataset)) return;
  const form = input.closest("[data-wez-form]");
  (form?.querySelector<HTMLElement>("[data-wez-default]") ?? form?.querySelector<HTMLElement>(BUTTONS))?.click();
}

/** Brings the `data-wez-*` controls of one drawing to life. docs/architecture.md lists them. */
export function bindControls(root: HTMLElement, memory: Memory, actions: Actions): void {
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>(BUTTONS);
    // The second half of a double click may land on the redrawn card, where it would be a new and valid move.
    const isEcho = event.detail > 1 && !button?.closest("[data-wez-repeat]");
    if (button && !isEcho) void press(button, memory, actions);
  });
  root.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (NAVIGATION_KEY.test(event.key)) event.stopPropagation();
    if (event.key === "Enter" && event.repeat && !target.matches("textarea")) event.preventDefault();
    else if (event.key === "Enter" && target.matches("input")) onEnter(event, target);
  });
  root.addEventListener("input", ({ target }) => {
    const input = target as Input;
    const action = actions[input.dataset.wezInput ?? ""];
    action?.({ ...controlOf(input, inputsAround(input)), value: valueOf(input) });
  });
}
