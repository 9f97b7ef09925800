import { ezApi, ezGame } from "./ez/index.ts";
import { registerSystem } from "./foundry/register.ts";
import { openTracker } from "./foundry/ui/tracker.ts";
import { ez, wulfach } from "./rules.ts";
import { wulfachApi, wulfachGame } from "./wulfach/index.ts";

registerSystem([wulfachGame, ezGame], { wulfach, ez, openTracker, ...wulfachApi, ...ezApi });
