import { existsSync, watch } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "../paths.ts";
import { buildOrExit } from "../run.ts";
import { buildSystem } from "./system.ts";

const SOURCES = ["src", "templates", "styles", "lang", "public"];
/** An editor's save, or a change of branch, is many events. */
const QUIET_MS = 150;

async function rebuild(): Promise<void> {
  try {
    await buildSystem();
    console.log(`Built at ${new Date().toLocaleTimeString()}. Reload Foundry's page.`);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
}

// A running world holds the compendiums open, so they are built only when there are none.
if (!existsSync(join(DIST, "packs"))) buildOrExit();

let builds = rebuild();
let timer: NodeJS.Timeout | undefined;
for (const folder of SOURCES) {
  watch(join(ROOT, folder), { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => (builds = builds.then(rebuild)), QUIET_MS);
  });
}
console.log(`Watching ${SOURCES.join(", ")}. Press Ctrl+C to stop.`);
