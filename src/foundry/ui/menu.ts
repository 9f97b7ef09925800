import { SYSTEM_ID } from "../system.ts";

interface Menu {
  /** Where its `name`, `label` and `hint` are in the language files. */
  labels: string;
  icon: string;
  gmOnly: boolean;
  open(this: void): Promise<void>;
}

/** A button in the system's settings. Foundry wants a window class to render; this one only hands over to `open`. */
export function registerMenu(key: string, { labels, icon, gmOnly, open }: Menu): void {
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const [name = "", label = "", hint = ""] = ["name", "label", "hint"].map((part) => `WEZ.${labels}.${part}`);
  game.settings.registerMenu(SYSTEM_ID, key, { name, label, hint, icon, type: Launcher, restricted: gmOnly });
}
