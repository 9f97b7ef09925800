import { rmSync } from "node:fs";
import { buildSystem } from "./build/system.ts";
import { DIST } from "./paths.ts";
import { buildTable } from "./table/build.ts";

rmSync(DIST, { recursive: true, force: true });
await buildSystem();
await buildTable();
