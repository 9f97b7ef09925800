import { isRecord } from "../../../core/json.ts";
import { iconPath } from "../../../foundry/system.ts";
import { splitGoal } from "../../rules/bag/notation/read.ts";
import { PREPARED } from "../../view/state/notes.ts";
import { type Command, COMMAND_KINDS } from "./command-kinds.ts";
import { DRAG_TYPE, makeDraggable } from "./dragging.ts";
import { openPrepared } from "./opening.ts";

const API_CALLS: Record<Command, string> = { pool: "openPool", pvp: "openVersus", fate: "openFate" };

export function isCommand(name: unknown): name is Command {
  return typeof name === "string" && Object.hasOwn(COMMAND_KINDS, name);
}

async function addMacro(call: string, text: string, slot: number): Promise<void> {
  const [pool, goal] = splitGoal(text);
  const command = `game.system.api.${call}(${JSON.stringify(text)});`;
  const macro =
    game.macros.find((known) => known.command === command && known.isAuthor) ??
    (await Macro.create({ type: "script", name: goal || pool.trim() || call, img: iconPath("bag"), command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Not a real button, since Foundry disables those in a journal that the user can only read. */
function buttonFor([, name = "", notation = "", goal = ""]: RegExpMatchArray): HTMLElement {
  const button = document.createElement("span");
  Object.assign(button, { className: "wulfach-ez wez-ez wez-bag-inline", role: "button", tabIndex: 0 });
  Object.assign(button.dataset, { wezCommand: name.toLowerCase(), wezNotation: notation.trim(), wezGoal: goal.trim() });
  const code = Object.assign(document.createElement("b"), { textContent: notation.trim() || `/${name}` });
  button.append(goal.trim() && `${goal} `, code);
  return button;
}

/** Foundry may call this again for the same element; assigned handlers cannot pile up. */
function bindButton(element: HTMLElement): void {
  const button = element.querySelector<HTMLElement>("[data-wez-command]");
  const { wezCommand: command, wezNotation: notation = "", wezGoal: goal = "" } = button?.dataset ?? {};
  if (!button || !isCommand(command)) return;
  button.onclick = ({ detail }) => void (detail < 2 && openPrepared(command, notation, goal));
  button.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) button.click();
  };
  makeDraggable(button, command, () => (goal ? `${notation} # ${goal}` : notation));
}

/** Makes `[[/pool Ex+2]]{goal}` a button in journals, and lets the hotbar take a prepared bag. */
export function initBags(): void {
  const enricher = (match: RegExpMatchArray): Promise<HTMLElement> => Promise.resolve(buttonFor(match));
  // Not written in place, since the types do not know `id`, without which Foundry never calls `onRender`.
  const config = { id: "wulfach-ez-bag", pattern: new RegExp(PREPARED), enricher, onRender: bindButton };
  CONFIG.TextEditor.enrichers.push(config);
  Hooks.on("hotbarDrop", (hotbar, dropped: unknown, slot) => {
    if (!isRecord(dropped) || dropped.type !== DRAG_TYPE || !isCommand(dropped.command)) return true;
    if (!hotbar.locked) void addMacro(API_CALLS[dropped.command], String(dropped.text), Number(slot));
    return false;
  });
}
