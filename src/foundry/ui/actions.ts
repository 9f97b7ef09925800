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
