import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../system.json" with { type: "json" };
import { DIST } from "../paths.ts";
import { packDocuments } from "./pack-documents.ts";

async function buildPack({ name, path }: { name: string; path: string }): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), "wulfach-ez-pack-"));
  try {
    for (const [i, document] of packDocuments(name).entries()) {
      await writeFile(join(scratch, `${i}.json`), JSON.stringify(document));
    }
    await compilePack(scratch, join(DIST, path));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Compiles each compendium that the manifest names. */
export async function buildPacks(): Promise<void> {
  await Promise.all(manifest.packs.map(buildPack));
}
