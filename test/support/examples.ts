import { readFileSync } from "node:fs";

const blocks = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

/** The code on the API page: what runs in Node, and the macros. */
export const scripts = blocks.filter((code) => code.startsWith("import"));
export const macros = blocks.filter((code) => !scripts.includes(code));
