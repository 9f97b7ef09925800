import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { ROOT } from "../paths.ts";
import { read, write } from "./files.ts";

const WEIGHTS = { "grenze-gotisch": [600], alegreya: [400, 700], "alegreya-sans": [400, 700] };

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** The letters of our three languages, from each of a font's two files. Any other letter loads that whole file. */
const USUAL_LETTERS = { latin: `${ASCII}\u00a0«»·×ÀàÈèÉéÌìÒòÓóÙù–—‘’“”„•…−`, "latin-ext": "ĄąĆćĘęŁłŃńŚśŹźŻż" };

const TRIMMING = { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern", "liga", "lnum", "tnum"] } as const;

function rangeOf(letters: string): string {
  return Array.from(letters, (letter) => `U+${letter.charCodeAt(0).toString(16)}`).join();
}

/** The prefix keeps the font apart from a module's copy. */
function fontFace(font: string, weight: number, file: string, range = ""): string {
  const face = `font-family: "wez-${font}"; font-weight: ${weight}; font-display: swap`;
  return `@font-face { ${face}; src: url("fonts/${file}"); unicode-range: ${range}; }`;
}

/** Writes the fonts with their licences, and returns their rules. */
export async function writeFonts(target: string): Promise<string[]> {
  const rules: string[] = [];
  for (const [font, weights] of Object.entries(WEIGHTS)) {
    const source = `node_modules/@fontsource/${font}`;
    const ranges = JSON.parse(read(source, "unicode.json")) as Record<string, string>;
    cpSync(join(ROOT, source, "LICENSE"), join(target, "fonts", `${font}-LICENSE.txt`));
    for (const weight of weights) {
      const trimmedRules: string[] = [];
      for (const [subset, letters] of Object.entries(USUAL_LETTERS)) {
        const name = `${font}-${subset}-${weight}`;
        const whole = readFileSync(join(ROOT, source, "files", `${name}-normal.woff2`));
        write(join(target, "fonts", `${name}.woff2`), whole);
        write(join(target, "fonts", `${name}-usual.woff2`), await subsetFont(whole, letters, TRIMMING));
        rules.push(fontFace(font, weight, `${name}.woff2`, ranges[subset]));
        trimmedRules.push(fontFace(font, weight, `${name}-usual.woff2`, rangeOf(letters)));
      }
      // Of the rules that cover a letter, a browser tries the last one first.
      rules.push(...trimmedRules);
    }
  }
  return rules;
}
