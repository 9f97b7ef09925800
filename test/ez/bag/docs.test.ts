import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ez } from "../../../src/ez/rules/api.ts";

const manual = readFileSync(new URL("../../../docs/ez.md", import.meta.url), "utf8");

test("each example of notation in the manual gives the bag printed beside it", () => {
  const examples = [...manual.matchAll(/^\| `([^`]+)` +\|[^|]+\| (\d+[VXO][^|]*?) +\|$/gm)];
  expect(examples.length).toBeGreaterThan(8);
  for (const [, notation, bag] of examples) {
    const groups = Object.entries(ez.pool(notation).tokens).map(([code, count]) => count + code);
    expect(groups.join(" "), notation).toBe(bag);
  }
});

test("the manual lists every rule once, in order", () => {
  const numbers = [...manual.matchAll(/^- \*\*E(\d+)\*\*/gm)].map(([, number]) => Number(number));
  expect(numbers).toEqual(Array.from({ length: 45 }, (_, i) => i + 1));
});
