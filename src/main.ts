import { ezApi, ezGame } from "./ez/index.ts";
import { registerSystem } from "./foundry/register.ts";
import { openTracker } from "./foundry/ui/tracker.ts";
import { ez, wulfach } from "./rules.ts";

registerSystem([ezGame], { wulfach, ez, openTracker, ...ezApi });
