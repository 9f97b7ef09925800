export const DRAG_TYPE = "WulfachEzBag";

/** Lets an element carry a prepared bag to the hotbar. `text` is read when the drag starts. */
export function makeDraggable(element: HTMLElement, command: string, text: () => string): void {
  element.draggable = true;
  element.addEventListener("dragstart", (event) => {
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: DRAG_TYPE, command, text: text() }));
  });
}
