import { registerSystem } from "./foundry/register.ts";
import { openTracker } from "./foundry/ui/tracker.ts";
import { ez, wulfach } from "./rules.ts";

registerSystem([], { wulfach, ez, openTracker });
