import { rmSync } from "node:fs";
import { buildPackage } from "./build/package.ts";
import { buildPacks } from "./build/packs.ts";
import { buildSystem } from "./build/system.ts";
import { DIST, LIB } from "./paths.ts";
import { buildTable } from "./table/build.ts";

for (const folder of [DIST, LIB]) rmSync(folder, { recursive: true, force: true });
await Promise.all([buildPackage(), buildSystem(), buildPacks()]);
await buildTable();
