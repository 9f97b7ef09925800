import { rmSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "vite";
import { DIST, ROOT } from "../paths.ts";
import { filesIn, writeAssets } from "./assets.ts";
import { throughScriptLoader } from "./script-loading.ts";

/** Writes the folder that Foundry loads, but for its compendiums. */
export async function buildSystem(target = DIST, plugins: Plugin[] = []): Promise<void> {
  rmSync(join(target, "scripts"), { recursive: true, force: true });
  const parts = filesIn("templates", ".hbs").filter((name) => name.includes("/parts/"));
  await build({
    configFile: false,
    root: ROOT,
    plugins: [...plugins, throughScriptLoader],
    base: "./",
    publicDir: false,
    logLevel: "warn",
    define: { TEMPLATE_PARTS: JSON.stringify(parts.map((name) => name.replace(/\.hbs$/, ""))) },
    build: {
      outDir: target,
      emptyOutDir: false,
      target: "es2023",
      sourcemap: true,
      modulePreload: false,
      rolldownOptions: {
        input: join(ROOT, "src/main.ts"),
        // Foundry stores sheets and rolls by class name.
        output: {
          keepNames: true,
          minify: true,
          entryFileNames: "wulfach-ez.js",
          chunkFileNames: "scripts/[name]-[hash].js",
          // Foundry may load the entry under an address with a query. A chunk that imported from it would run it twice.
          codeSplitting: {
            groups: [{ name: "system", tags: ["$initial"], test: (id) => !id.endsWith("src/main.ts") }],
          },
        },
      },
    },
  });
  writeAssets(target);
}
