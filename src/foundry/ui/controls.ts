import { setAt } from "../../core/json.ts";
import { line } from "../../core/text.ts";
import { Queue } from "../../core/writer/queue.ts";
import { confirm, warn } from "../i18n.ts";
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

/** Like requests that are under way together count as one, so clicks that should add up take turns. */
const repeated = new Queue();

async function move({ element, data, fields }: Control): Promise<boolean> {
  const { at, revision } = targetOf(element);
  const send = (): Promise<unknown> =>
    sendMove(at, { ...(JSON.parse(data.wezMove ?? "") as object), ...fields }, revision);
  return Boolean(await (element.closest("[data-wez-repeat]") ? repeated.add(send) : send()));
}

const COMMON_ACTIONS: Actions = {
  undo({ element }) {
    const { at, revision } = targetOf(element);
    return sendUndo(at, revision);
  },
  openSheet({ data: { uuid = "" } }) {
    const document = findActor(uuid) ?? findItem(uuid);
    if (!document) return warn(line("refusal.sheetGone"));
    return document.visible && openSheet(document);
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

/** Says what is wrong with each bad number, and puts back what the field first held. Gives whether all were good. */
function resetBadNumbers(inputs: Input[], memory: Memory): boolean {
  const bad = inputs.filter((input) => input.type === "number" && !checkInput(input));
  for (const input of bad) {
    memory.put(input);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return !bad.length;
}

/** On the way to its form's button a bad number must stay, or the button would send one that nobody typed. */
function onLeave({ target, relatedTarget }: FocusEvent, memory: Memory): void {
  const left = target as HTMLElement;
  const form = left.closest("[data-wez-form]");
  const next = (relatedTarget as Element | null) ?? form?.querySelector("button:active");
  if (!form || (next?.matches(BUTTONS) && form.contains(next))) return;
  // A redraw, or a switch to another program, is not leaving.
  queueMicrotask(() => {
    if (left.isConnected && left.ownerDocument.activeElement !== left) resetBadNumbers(inputsAround(left), memory);
  });
}

async function press(button: HTMLElement, memory: Memory, actions: Actions): Promise<void> {
  const { wezAction, wezConfirm } = button.dataset;
  const run = wezAction ? (actions[wezAction] ?? COMMON_ACTIONS[wezAction]) : move;
  if (!run) throw new Error(`No action is named ${wezAction}.`);
  const inputs = inputsAround(button);
  if (!resetBadNumbers(inputs, memory) || !inputs.every(checkInput)) return;
  const control = controlOf(button, inputs);
  if (wezConfirm && !(await confirm(wezConfirm))) return;

  // Text is cleared at once, so that the next entry can be typed while this one is on its way.
  const used = inputs.filter((input) => !input.closest("[data-wez-keep]"));
  const sent = used.map((input) => ({ input, content: contentOf(input) }));
  for (const input of used.filter(isTyped)) memory.put(input);
  let succeeded = false;
  const unmark = memory.markBusy(button);
  try {
    succeeded = (await run(control)) !== false;
  } finally {
    unmark();
    for (const { input, content } of sent) {
      // What the user has entered in the meantime stays.
      const latest = memory.draftOf(input) ?? content;
      if (!succeeded && isTyped(input)) memory.put(input, latest);
      else if (succeeded && !isTyped(input) && latest === content) memory.put(input);
    }
  }
}

/** Enter presses its own form's button and no other: left alone, it would submit a sheet's whole form. */
function onEnter(event: KeyboardEvent, input: HTMLElement): void {
  event.preventDefault();
  if (event.isComposing || !("wezField" in input.dataset || "wezInput" in input.dataset)) return;
  const form = input.closest("[data-wez-form]");
  const chosen = form?.querySelector<HTMLElement>("[data-wez-default]");
  if (!form || chosen) return chosen?.click();
  const [button, another] = form.querySelectorAll<HTMLElement>(BUTTONS);
  const inputs = inputsAround(input);
  // Dice cannot be taken back, so on a card Enter goes through a form's lines before it presses anything.
  const lines = input.closest(".wez-card") ? inputs.filter(({ type }) => type === "text" || type === "number") : [];
  const next = lines[lines.findIndex((field) => field === input) + 1] as HTMLInputElement | undefined;
  next?.focus();
  next?.select();
  if (!next && (!another || inputs.length < 2)) button?.click();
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
  root.addEventListener("focusout", (event) => onLeave(event, memory));
  root.addEventListener("input", ({ target }) => {
    const input = target as Input;
    const action = actions[input.dataset.wezInput ?? ""];
    // A half-typed number is not one to work with.
    if (input.type === "number" && !input.validity.valid) return;
    action?.({ ...controlOf(input, inputsAround(input)), value: valueOf(input) });
  });
}
