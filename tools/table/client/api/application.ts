import { type Data, isData } from "../../common/data.ts";
import { h, sign } from "../dom.ts";
import { label } from "./i18n.ts";
import { onlyOptions, strictInstances } from "./strict.ts";

interface Position {
  width?: number | "auto";
  height?: number | "auto";
  left?: number;
  top?: number;
}

interface Options extends Data {
  id: string;
  tag: "div" | "form" | "section" | "aside" | "dialog";
  classes: string[];
  window: { title: string; resizable?: boolean };
  position: Position;
}

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  window?: { title?: string };
}

/** Open windows by id. */
export const instances = new Map<string, ApplicationV2>();
let made = 0;
let front = 100;

/** Unlike in documents, arrays add up: a subclass's CSS classes join those of its parents. */
function mergeOptions(into: Data, from: Data): Data {
  for (const [key, value] of Object.entries(from)) {
    const old = into[key];
    if (Array.isArray(value) && Array.isArray(old)) into[key] = old.concat(value);
    else into[key] = isData(value) ? mergeOptions(isData(old) ? old : {}, value) : value;
  }
  return into;
}

function defaultsOf(Class: object): Data {
  if (Class === Function.prototype) return {};
  const own = Object.getOwnPropertyDescriptor(Class, "DEFAULT_OPTIONS")?.value as Data | undefined;
  return mergeOptions(defaultsOf(Object.getPrototypeOf(Class) as object), own ?? {});
}

function onDrag(handle: HTMLElement, start: () => (dx: number, dy: number) => void): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.target instanceof HTMLButtonElement) return;
    const move = start();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => move(clientX - down.clientX, clientY - down.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    ...{ id: "app-{id}", tag: "div", classes: [] },
    ...{ window: { title: "" }, position: { width: "auto", height: "auto" } },
  };

  readonly options: Options;
  readonly position: Position;
  readonly #id: string;
  #frame: { element: HTMLElement; title: HTMLElement; content: HTMLElement } | undefined;
  #rendered = false;
  /** Renders and closes take turns. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    this.options = Object.freeze(mergeOptions(defaultsOf(new.target), options)) as Options;
    onlyOptions("a window", this.options.window, "title icon resizable minimizable");
    onlyOptions("an application", this.options, "id tag classes window position document");
    this.position = { ...this.options.position };
    this.#id = this.options.id.replace("{id}", String((made += 1)));
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return label(this.options.window.title);
  }

  get element(): HTMLElement | undefined {
    return this.#frame?.element;
  }

  get rendered(): boolean {
    return this.#rendered;
  }

  render(given: RenderOptions | boolean = {}): Promise<this> {
    const options = typeof given === "boolean" ? { force: given } : { ...given };
    return this.#inTurn(async () => {
      if (!this.#frame && !options.force) return;
      options.isFirstRender = !this.#frame;
      this._configureRenderOptions(options);
      if (this._canRender(options) === false) return;
      this.#rendered = false;
      const context = await this._prepareContext(options);
      await this._preRender(context, options);
      const result = await this._renderHTML(context, options);
      const { title, content } = (this.#frame ??= this.#open());
      title.textContent = options.window?.title ?? title.textContent;
      this._replaceHTML(result, content, options);
      this.#rendered = true;
      if (options.isFirstRender) this.setPosition();
      if (options.force) this.bringToFront();
      if (options.isFirstRender) await this._onFirstRender(context, options);
      await this._onRender(context, options);
    });
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#frame) return;
      await this._preClose(options);
      this.#rendered = false;
      this.#frame.element.remove();
      this.#frame = undefined;
      instances.delete(this.id);
      this._onClose(options);
    });
  }

  bringToFront(): void {
    this.#frame?.element.style.setProperty("z-index", String((front += 1)));
  }

  setPosition(wanted: Position = {}): void {
    const { element } = this;
    if (!element) return;
    const position = Object.assign(this.position, wanted);
    for (const size of ["width", "height"] as const) {
      element.style[size] = typeof position[size] === "number" ? `${position[size]}px` : "";
    }
    const [spareX, spareY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
    position.left = Math.max(0, Math.min(spareX, position.left ?? spareX / 2));
    position.top = Math.max(0, Math.min(spareY, position.top ?? spareY / 2));
    Object.assign(element.style, { left: `${position.left}px`, top: `${position.top}px` });
    element.style.maxHeight = `calc(100vh - ${position.top}px)`;
  }

  #inTurn(work: () => Promise<void>): Promise<this> {
    const done = this.#turn.then(work).then(() => this);
    this.#turn = done.catch(() => undefined);
    return done;
  }

  #open(): { element: HTMLElement; title: HTMLElement; content: HTMLElement } {
    const { tag, classes, window } = this.options;
    const title = h("h1", { class: "window-title" });
    const header = h("header", { class: "window-header" }, title);
    header.append(sign("×", "Close window", () => this.close()));
    const content = h("section", { class: "window-content" });
    const element = h(tag, { id: this.id, class: ["application", ...classes].join(" ") }, header, content);
    element.addEventListener("pointerdown", () => this.bringToFront());
    element.addEventListener("submit", (event) => event.preventDefault());
    onDrag(header, () => {
      const { offsetLeft, offsetTop } = element;
      return (dx, dy) => this.setPosition({ left: offsetLeft + dx, top: offsetTop + dy });
    });
    if (window.resizable) {
      onDrag(element.appendChild(h("div", { class: "window-resize-handle" })), () => {
        const { offsetWidth, offsetHeight } = element;
        return (dx, dy) => this.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy });
      });
    }
    // A second window with the same id takes the first one's place.
    document.getElementById(this.id)?.remove();
    document.body.append(element);
    instances.set(this.id, this);
    return { element, title, content };
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  _canRender(options: RenderOptions): boolean | void;
  _canRender(): void {}
  _prepareContext(options: RenderOptions): Promise<Data>;
  _prepareContext(): Promise<Data> {
    return Promise.resolve({});
  }

  _renderHTML(context: Data, options: RenderOptions): unknown;
  _renderHTML(): unknown {
    throw new Error(`${this.constructor.name} must implement _renderHTML.`);
  }

  _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void;
  _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...([result].flat() as Node[]));
  }

  _preRender(context: Data, options: RenderOptions): Promise<void>;
  async _preRender(): Promise<void> {}
  _onFirstRender(context: Data, options: RenderOptions): Promise<void>;
  async _onFirstRender(): Promise<void> {}
  _onRender(context: Data, options: RenderOptions): Promise<void>;
  async _onRender(): Promise<void> {}
  _preClose(options: Data): Promise<void>;
  async _preClose(): Promise<void> {}
  _onClose(options: Data): void;
  _onClose(): void {}
}
strictInstances("ApplicationV2", ApplicationV2);
