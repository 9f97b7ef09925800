import { contentOf, drawnContentOf, fill, type Input, INPUTS } from "./fields.ts";
import { registerDrawing } from "./focus.ts";

const LONGEST_PRESS_MS = 600;
const FOCUSABLE = `${INPUTS}, button, summary, a, [tabindex]`;

/** Names an element by what it is for, which is the same in the next drawing. */
function keyOf(element: HTMLElement): string {
  const { wezField, wezEdit, wezMove, wezAction, wezInput, wezKey } = element.dataset;
  const action = wezAction && JSON.stringify({ ...element.dataset, wezConfirm: "", tooltipText: "" });
  const parts = [element.tagName, wezKey ?? wezField ?? wezEdit ?? wezMove ?? wezInput ?? action];
  if (element.matches("[type=radio]")) parts.push(element.getAttribute("value") ?? "");
  for (let above = element.parentElement; above && !above.matches(".wulfach-ez"); above = above.parentElement) {
    parts.push(above.dataset.wezKey ?? above.dataset.wezForm ?? above.dataset.itemId);
  }
  return parts.filter(Boolean).join("|");
}

interface Focus {
  /** With none, the focus is waiting for the first drawing. */
  element?: HTMLElement;
  key: string;
  /** The log or window that holds this copy of a card. */
  place?: Element | null;
}

function focusOn(element: HTMLElement): Focus {
  return { element, key: keyOf(element), place: element.closest(".chat-message, .wulfach-ez-slot")?.parentElement };
}

/** Carries half-typed text, open folds, busy marks and the focus from one drawing of a card or window to the next. */
export class Memory {
  readonly #drafts = new Map<string, string | boolean>();
  readonly #folds = new Map<string, boolean>();
  /** A key for each press that still waits for its answer. */
  readonly #busy: string[] = [];
  readonly #roots = new Set<WeakRef<HTMLElement>>();
  readonly #observer = new MutationObserver(() => this.#refocus());
  #focus: Focus | undefined;
  #press: Promise<void> | undefined;

  connectedRoots(): HTMLElement[] {
    return this.#allRoots().filter((root) => root.isConnected);
  }

  /** A redraw between the press and the release of a button would swallow the click. */
  async pointerRested(): Promise<void> {
    await this.#press;
  }

  attach(root: HTMLElement): void {
    this.#roots.add(new WeakRef(root));
    root.tabIndex = -1;
    this.#restore(root);
    root.addEventListener("input", ({ target }) => this.#keep(root, target as Input));
    root.addEventListener("click", ({ target }) => {
      const fold = (target as Element).closest("summary")?.closest("details");
      if (fold) this.#folds.set(keyOf(fold), !fold.open);
    });
    root.addEventListener("focusin", ({ target }) => this.#follow(focusOn(target as HTMLElement)));
    registerDrawing(root, (control) => {
      const focus = focusOn(control);
      return () => this.takeFocus(focus);
    });
    // An element that is being replaced loses the focus too; a moment later it is no longer in the page.
    root.addEventListener("focusout", ({ target }) =>
      queueMicrotask(() => {
        const element = target as HTMLElement;
        const hasLeft = element.isConnected && element.ownerDocument.activeElement !== element;
        if (hasLeft && this.#focus?.element === element) this.dropFocus();
      }),
    );
    root.addEventListener("pointerdown", () => {
      this.#press = new Promise((resolve) => {
        root.addEventListener("pointerup", () => setTimeout(resolve), { once: true });
        setTimeout(resolve, LONGEST_PRESS_MS);
      });
    });
    this.#refocus();
  }

  /** Puts `content` into this input wherever it is on show; with none, what the template gave it. */
  put(input: Input, content?: string | boolean): void {
    const key = keyOf(input);
    if (content === undefined) this.#drafts.delete(key);
    else this.#drafts.set(key, content);
    for (const twin of this.#twinsOf<Input>(key, INPUTS)) fill(twin, content ?? drawnContentOf(twin));
  }

  draftOf(input: Input): string | boolean | undefined {
    return this.#drafts.get(keyOf(input));
  }

  /** Lets the next drawing decide what this input holds, unless more was typed since `content`. */
  settle(input: Input, content: string | boolean): void {
    if (this.draftOf(input) === content) this.#drafts.delete(keyOf(input));
  }

  /** Marks a button as busy, in later drawings too, until the result is called. */
  markBusy(button: HTMLElement): () => void {
    const key = keyOf(button);
    this.#busy.push(key);
    button.ariaBusy = "true";
    return () => {
      this.#busy.splice(this.#busy.indexOf(key), 1);
      if (this.#busy.includes(key)) return;
      for (const twin of this.#twinsOf(key, "[aria-busy]", this.#allRoots())) twin.ariaBusy = null;
    };
  }

  /** Moves the focus here, now or as soon as there is a drawing; by default, to the drawing as a whole. */
  takeFocus(focus: Focus = { key: "" }): void {
    if (focus.element?.isConnected) return focus.element.focus();
    (document.activeElement as HTMLElement | null)?.blur();
    this.#follow(focus);
    this.#refocus();
  }

  dropFocus(): void {
    this.#focus = undefined;
    this.#observer.disconnect();
  }

  /** Also those that are drawn but not yet in the page. */
  #allRoots(): HTMLElement[] {
    for (const root of this.#roots) if (!root.deref()) this.#roots.delete(root);
    return [...this.#roots].flatMap((root) => root.deref() ?? []);
  }

  #follow(focus: Focus): void {
    this.#focus = focus;
    this.#observer.observe((focus.element?.ownerDocument ?? document).body, { childList: true, subtree: true });
  }

  #twinsOf<Found extends HTMLElement>(key: string, selector: string, roots = this.connectedRoots()): Found[] {
    return roots.flatMap((root) => [...root.querySelectorAll<Found>(selector)]).filter((twin) => keyOf(twin) === key);
  }

  #keep(root: HTMLElement, input: Input): void {
    // Choosing a radio button unchooses the rest, which get no event of their own.
    const changed = input.type === "radio" ? [...root.querySelectorAll<Input>("[type=radio]")] : [input];
    for (const each of changed) if (each.name === input.name) this.#drafts.set(keyOf(each), contentOf(each));
  }

  #restore(root: HTMLElement): void {
    for (const input of this.#drafts.size ? root.querySelectorAll<Input>(INPUTS) : []) {
      const draft = this.draftOf(input);
      if (draft === drawnContentOf(input)) this.settle(input, draft);
      else if (draft !== undefined) fill(input, draft);
    }
    for (const fold of root.querySelectorAll("details")) fold.open = this.#folds.get(keyOf(fold)) ?? fold.open;
    for (const key of this.#busy) for (const twin of this.#twinsOf(key, FOCUSABLE, [root])) twin.ariaBusy = "true";
  }

  #refocus(): void {
    if (!this.#focus || this.#focus.element?.isConnected) return;
    const { element, key, place } = this.#focus;
    const root = this.connectedRoots().find((copy) => place?.contains(copy) ?? copy.offsetWidth);
    if (!root) return;
    const { activeElement, body } = root.ownerDocument;
    if (activeElement && activeElement !== body) return this.dropFocus();
    // With its control gone the focus rests on the card, never on some other button that Enter would then press.
    const twin = this.#twinsOf(key, FOCUSABLE, [root]).find((found) => !found.matches(":disabled")) ?? root;
    twin.focus({ preventScroll: true });
    if (twin === root) return;
    const { selectionStart, selectionEnd, scrollTop } = element as HTMLInputElement;
    const input = twin as HTMLInputElement;
    // A number field does not tell where its caret was. If untouched it is selected whole, as after Tab.
    if (input.type === "number" && this.draftOf(input) === undefined) input.select();
    if (typeof selectionStart !== "number") return;
    input.setSelectionRange(selectionStart, selectionEnd);
    twin.scrollTop = scrollTop;
  }
}
