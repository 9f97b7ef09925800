import type { Actions } from "../../../foundry/ui/actions.ts";
import { makeDraggable } from "../bag/dragging.ts";
import { openPrepared } from "../bag/opening.ts";
import { isCommand } from "../bag/prepared.ts";

/** A bag in a character's notes is that character's. One in anyone else's is drawn by whoever the user plays. */
export function preparedActions(holder: { type: string; uuid: string } | null): Actions {
  const drawer = holder?.type === "character" ? holder.uuid : undefined;
  return {
    openPrepared: ({ data: { command, notation = "", goal } }) =>
      isCommand(command) && openPrepared(command, notation, goal, drawer),
  };
}

export function bindPrepared(root: Element): void {
  for (const button of root.querySelectorAll<HTMLElement>("[data-wez-action=openPrepared]")) {
    const { command = "", notation = "", goal } = button.dataset;
    makeDraggable(button, command, () => (goal ? `${notation} # ${goal}` : notation));
  }
}
