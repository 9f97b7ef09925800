/** For each drawing, what puts the focus on one of its controls, or on that control's twin in a later drawing. */
const keepers = new WeakMap<Element, (control: HTMLElement) => () => void>();
let handovers = 0;

export function registerDrawing(root: Element, keeper: (control: HTMLElement) => () => void): void {
  keepers.set(root, keeper);
}

export function isKeyboardInUse(): boolean {
  return document.querySelector(":is(button, summary, a):focus-visible") !== null;
}

/** The control of ours that a keyboard user is on. After a mouse click there is none, and the focus is left alone. */
function keyboardControl(): HTMLElement | null {
  return document.querySelector<HTMLElement>(".wulfach-ez :focus-visible");
}

/** Notes where a keyboard user is as a dialog opens. The result takes them back, unless a new card has them by then. */
export function bookmarkFocus(): () => void {
  const control = keyboardControl();
  const root = control?.closest(".wulfach-ez");
  const goBack = control && root && keepers.get(root)?.(control);
  const then = handovers;
  return () => void (handovers === then && goBack?.());
}

/** Lets a new card take the focus, if a keyboard user is waiting on the control that opened it. */
export function handOverFocus(take: () => void): void {
  if (!keyboardControl()?.closest(".wulfach-ez")?.querySelector("[aria-busy=true]")) return;
  handovers += 1;
  take();
}
