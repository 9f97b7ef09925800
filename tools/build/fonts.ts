import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { ROOT } from "../paths.ts";
import { read, write } from "./files.ts";

const WEIGHTS = { "grenze-gotisch": [600], alegreya: [400, 700], "alegreya-sans": [400, 700] };

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** The letters of our three languages, from each of a font's two files. Any other letter loads that whole file. */
const USUAL_LETTERS = {
  latin: `${ASCII}\t\n\u00a0\u2060«»·×ÀàÈèÉéÌìÒòÓóÙù–—‘’“”„•…−`,
  "latin-ext": "ĄąĆćĘęŁłŃńŚśŹźŻż",
};

const TRIMMING = { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern", "liga", "lnum", "tnum"] } as const;

function codesOf(letters: string): Set<number> {
  return new Set(Array.from(letters, (letter) => letter.charCodeAt(0)));
}

/** Reads a `unicode-range`, such as "U+0000-00FF,U+0131". */
function codesIn(range: string): number[] {
  return range.split(",").flatMap((span) => {
    const [first = 0, last = first] = span
      .slice("U+".length)
      .split("-")
      .map((hex) => parseInt(hex, 16));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

function rangeOf(codes: Set<number>): string {
  const firsts = [...codes].filter((code) => !codes.has(code - 1));
  const spans = firsts.map((first) => {
    let last = first;
    while (codes.has(last + 1)) last += 1;
    return `U+${first.toString(16)}-${last.toString(16)}`;
  });
  return spans.join();
}

/** The prefix keeps the font apart from a module's copy. */
function fontFace(font: string, weight: number, file: string, codes: Set<number>): string {
  const face = `font-family: "wez-${font}"; font-weight: ${weight}; font-display: swap`;
  return `@font-face { ${face}; src: url("fonts/${file}"); unicode-range: ${rangeOf(codes)}; }`;
}

/** Writes the fonts with their licences, and returns their rules. */
export async function writeFonts(target: string): Promise<string[]> {
  const rules: string[] = [];
  for (const [font, weights] of Object.entries(WEIGHTS)) {
    const source = `node_modules/@fontsource/${font}`;
    const ranges = JSON.parse(read(source, "unicode.json")) as Record<string, string>;
    cpSync(join(ROOT, source, "LICENSE"), join(target, "fonts", `${font}-LICENSE.txt`));
    for (const weight of weights) {
      for (const [subset, letters] of Object.entries(USUAL_LETTERS)) {
        const name = `${font}-${subset}-${weight}`;
        const whole = readFileSync(join(ROOT, source, "files", `${name}-normal.woff2`));
        write(join(target, "fonts", `${name}.woff2`), whole);
        write(join(target, "fonts", `${name}-usual.woff2`), await subsetFont(whole, letters, TRIMMING));
        // Were a letter in both ranges, a browser might fetch the whole file while it waits for the small one.
        const usual = codesOf(letters);
        const others = new Set(codesIn(ranges[subset] ?? "").filter((code) => !usual.has(code)));
        rules.push(
          fontFace(font, weight, `${name}-usual.woff2`, usual),
          fontFace(font, weight, `${name}.woff2`, others),
        );
      }
    }
  }
  return rules;
}
