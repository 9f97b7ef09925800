import { buildOrExit } from "./run.ts";
import { portFrom, startTable } from "./table/server.ts";

try {
  const port = portFrom(process.env.PORT);
  buildOrExit();
  const { url } = await startTable({ port, demo: true });
  console.log(`The practice table is at ${url}\nPress Ctrl+C to stop it.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
