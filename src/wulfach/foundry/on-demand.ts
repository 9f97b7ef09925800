/** The dialogs are loaded when the first one is opened. */
export function panels(): Promise<typeof import("./panels/index.ts")> {
  return import("./panels/index.ts");
}
