import { join } from "node:path";
import { parseArgs } from "node:util";
import { exitCodeOf, messageOf, UsageError } from "./cli/usage.ts";
import { ROOT } from "./paths.ts";
import { repositoryAddress } from "./release/addresses.ts";
import { writeRelease } from "./release/archive.ts";
import { buildOrExit } from "./run.ts";

const HELP = `Builds the system, checks it, and writes release/wulfach-ez.zip and release/system.json.

Usage: npm run release -- [REPOSITORY] [options]

  REPOSITORY     https://github.com/owner/name, or owner/name. Fills in the manifest and download addresses
      --tag TAG  The git tag that is being released, which must be v and the version
  -h, --help     Show this help`;

function release(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { tag: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(HELP);
  const [given, ...extra] = positionals;
  if (extra.length) throw new UsageError("Give one repository.");
  const repository = given === undefined ? undefined : repositoryAddress(given);
  buildOrExit();
  const { zip, manifest } = writeRelease(join(ROOT, "release"), { repository, tag: values.tag });
  console.log(`Wrote ${zip} and system.json beside it, for version ${manifest.version}.`);
  console.log(
    manifest.manifest
      ? `Attach both to the release v${manifest.version}. Foundry then installs from ${manifest.manifest}`
      : "With no repository given, the manifest has no addresses: this zip is for installing by hand.",
  );
}

try {
  release();
} catch (error) {
  process.exitCode = exitCodeOf(error);
  console.error(messageOf(error, "npm run release -- --help"));
}
