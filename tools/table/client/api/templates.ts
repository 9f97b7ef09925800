import Handlebars from "handlebars";
import { fetchSystemFile, i18n } from "./i18n.ts";

/** Handlebars passes its own options last. */
const values = (args: unknown[]): unknown[] => args.slice(0, -1);

Handlebars.registerHelper({
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (a: unknown) => !a,
  and: (...args: unknown[]) => values(args).every(Boolean),
  or: (...args: unknown[]) => values(args).some(Boolean),
  // Foundry does not escape what it joins, so users' text must never go through this one.
  concat: (...args: unknown[]) => new Handlebars.SafeString(values(args).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  checked: (on: unknown) => (on ? "checked" : ""),
  disabled: (on: unknown) => (on ? "disabled" : ""),
  localize(key: string | Handlebars.SafeString, { hash }: { hash: Record<string, unknown> }) {
    return Object.keys(hash).length ? i18n.format(key.toString(), hash) : i18n.localize(key.toString());
  },
});

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function getTemplate(path: string, name = path): Promise<Handlebars.TemplateDelegate> {
  const loading =
    compiled.get(path) ??
    fetchSystemFile(path).then(async (response) => Handlebars.compile(await response.text(), { preventIndent: true }));
  compiled.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (cause) {
    // Handlebars' own errors do not name the template.
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}
