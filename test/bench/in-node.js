import { cpus } from "node:os";
import { benchCardSize } from "./card-size.js";
import { benchOdds } from "./odds.js";

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
const held = [...benchOdds(), ...(await benchCardSize())];
process.exitCode = held.every(Boolean) ? 0 : 1;
