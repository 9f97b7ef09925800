/** For each drawing, what puts the focus on one of its controls, or on that control's twin in a later drawing. */
const keepers = new WeakMap<Element, (control: HTMLElement) => () => void>();
let handovers = 0;
let isKeyboardInUse = false;

export function registerDrawing(root: Element, keeper: (control: HTMLElement) => () => void): void {
  keepers.set(root, keeper);
}

/** Notes whether the user last used the keyboard or the pointer. */
export function watchInputDevice(): void {
  document.addEventListener("keydown", () => (isKeyboardInUse = true), { capture: true });
  document.addEventListener("pointerdown", () => (isKeyboardInUse = false), { capture: true });
}

/** Whether the keyboard's focus is in a field inside something that matches `selector`. */
export function isTypingIn(selector: string): boolean {
  return document.querySelector(`${selector} :is(input[type=text], textarea, [contenteditable]):focus`) !== null;
}

/** Gives a window the keyboard: its `autofocus` field always, and otherwise only for someone who came by keyboard. */
export function focusWindow(frame: HTMLElement): void {
  if (frame.querySelector(".wulfach-ez:focus-within")) return;
  const root = frame.querySelector<HTMLElement>(".wulfach-ez");
  const field = root?.querySelector<HTMLElement>("[autofocus]");
  if (field) field.focus();
  else if (isKeyboardInUse) root?.focus();
}

/** The control of ours that a keyboard user is on. After a mouse click there is none, and the focus is left alone. */
function keyboardControl(): HTMLElement | null {
  return document.querySelector<HTMLElement>(".wulfach-ez :focus-visible");
}

/** Notes where a keyboard user is as a dialog opens. The result takes them back, unless a new card has them by then. */
export function bookmarkFocus(): () => void {
  const control = keyboardControl();
  const root = control?.closest("[data-wez-drawing]");
  const goBack = control && root && keepers.get(root)?.(control);
  const then = handovers;
  return () => void (handovers === then && goBack?.());
}

/** Lets a new card take the focus, if a keyboard user is waiting on the control that opened it. */
export function handOverFocus(take: () => void): void {
  if (!isKeyboardInUse) return;
  const isWaiting = keyboardControl()?.closest(".wulfach-ez")?.querySelector("[aria-busy=true]");
  // On the board, the card takes the place of the control that opened it, or has just done so.
  const isReplaced = document.activeElement?.matches("body, [data-slot=middle] *");
  if (!isWaiting && !isReplaced) return;
  handovers += 1;
  take();
}
