import type { Text } from "../core/text.ts";
import { translate } from "./i18n.ts";
import { iconPath, templatePath } from "./system.ts";

interface HelperOptions<Value> {
  hash: Record<string, Value>;
}

let partsLoaded: Promise<unknown> | undefined;

/** Resolves when partials can be used. The chat log is drawn before `ready`, so nothing may assume it. */
export function loadParts(): Promise<unknown> {
  const paths = Object.fromEntries(TEMPLATE_PARTS.map((name) => [name, templatePath(name)]));
  return (partsLoaded ??= foundry.applications.handlebars.loadTemplates(paths));
}

export async function renderTemplate(name: string, data: object): Promise<string> {
  await loadParts();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...data });
}

/** Each helper returns a plain string, which Handlebars escapes. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    wez: (key: string, { hash }: HelperOptions<Text>) => translate({ key, params: hash }),
    wezText: (text: Text | null | undefined) => translate(text ?? ""),
    wezJson: (value: unknown) => JSON.stringify(value),
    wezMove: (type: string, { hash }: HelperOptions<unknown>) => JSON.stringify({ type, ...hash }),
    wezIcon: (name: string) => iconPath(name),
  });
}
