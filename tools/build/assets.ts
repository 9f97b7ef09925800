import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isRecord } from "../../src/core/json.ts";
import { ROOT } from "../paths.ts";
import { guarded } from "./templates.ts";

const FONTS = { "grenze-gotisch": [600], alegreya: [400, 700], "alegreya-sans": [400, 700] };
const FONT_SUBSETS = ["latin", "latin-ext"];

/** Paths under a folder of the project, with forward slashes, sorted. */
export function filesIn(folder: string, ending: string): string[] {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  return names
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => name.endsWith(ending))
    .sort();
}

function read(...path: string[]): string {
  return readFileSync(join(ROOT, ...path), "utf8");
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function mergeStrings(into: Record<string, unknown>, from: Record<string, unknown>, path: string): void {
  for (const [key, value] of Object.entries(from)) {
    const present = into[key];
    if (isRecord(present) && isRecord(value)) mergeStrings(present, value, `${path}.${key}`);
    else if (present === undefined) into[key] = value;
    else throw new Error(`Two language files define ${path}.${key}.`);
  }
}

/** All of one language's files as the single object that Foundry loads. */
export function languageStrings(language: string): Record<string, unknown> {
  const strings = {};
  for (const file of filesIn(`lang/${language}`, ".json")) {
    mergeStrings(strings, JSON.parse(read("lang", language, file)) as Record<string, unknown>, language);
  }
  return strings;
}

/** Copies the fonts with their licences, and returns their rules. The prefix keeps them apart from a module's copy. */
function copyFonts(target: string): string[] {
  return Object.entries(FONTS).flatMap(([font, weights]) => {
    const source = `node_modules/@fontsource/${font}`;
    const ranges = JSON.parse(read(source, "unicode.json")) as Record<string, string>;
    cpSync(join(ROOT, source, "LICENSE"), join(target, "fonts", `${font}-LICENSE.txt`));
    return weights.flatMap((weight) =>
      FONT_SUBSETS.map((subset) => {
        const file = `${font}-${subset}-${weight}-normal.woff2`;
        cpSync(join(ROOT, source, "files", file), join(target, "fonts", file));
        const face = `font-family: "wez-${font}"; font-weight: ${weight}; font-display: swap`;
        return `@font-face { ${face}; src: url("fonts/${file}"); unicode-range: ${ranges[subset]}; }`;
      }),
    );
  });
}

/** Everything in the system folder but its scripts and compendiums. */
export function writeAssets(target: string): void {
  for (const name of ["system.json", "LICENSE"]) cpSync(join(ROOT, name), join(target, name));
  for (const name of filesIn("templates", ".hbs"))
    write(join(target, "templates", name), guarded(read("templates", name)));
  if (existsSync(join(ROOT, "public"))) cpSync(join(ROOT, "public"), target, { recursive: true });
  for (const language of readdirSync(join(ROOT, "lang"))) {
    write(join(target, "lang", `${language}.json`), JSON.stringify(languageStrings(language)));
  }
  // Sorted by path, so styles/common comes before the games' own.
  const styles = filesIn("styles", ".css").map((file) => read("styles", file));
  write(join(target, "wulfach-ez.css"), [...copyFonts(target), ...styles].join("\n"));
}
