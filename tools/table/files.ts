import { readdir, readFile } from "node:fs/promises";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".map": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/**
 * Reads a file under `root`. Each step of the path must be an entry that its folder lists, so `..` leads nowhere,
 * and a wrong letter case fails on every platform as it would on a Linux host.
 */
export async function readUnder(root: string, path: string): Promise<{ type: string; body: Buffer } | undefined> {
  try {
    let file = root;
    for (const step of decodeURIComponent(path).split("/")) {
      if (!(await readdir(file)).includes(step)) return undefined;
      file = join(file, step);
    }
    return { type: TYPES[extname(file)] ?? "application/octet-stream", body: await readFile(file) };
  } catch {
    return undefined;
  }
}
