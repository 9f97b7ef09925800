import { valueAt } from "../../core/json.ts";
import { onSocket } from "../requests.ts";
import { registerMenu } from "../ui/menu.ts";

/** All of the self-check that is loaded before somebody asks for it. */
export function registerSelfCheck(): void {
  const open = async (): Promise<void> => (await import("./window.ts")).openSelfCheck();
  registerMenu("selfCheck", { labels: "selfCheck.menu", icon: "fa-solid fa-stethoscope", gmOnly: true, open });
  onSocket(async (payload, sender) => {
    if (valueAt(payload, "probe.to") === game.user.id) (await import("./answer.ts")).answer(payload, sender);
  });
}
