import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The package's root: one folder up both from here and from the bundled command line in `lib/`. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const LIB = join(ROOT, "lib");
export const SYSTEM_ID = "wulfach-ez";
