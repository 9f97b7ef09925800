import { games } from "./game.ts";
import { SYSTEM_ID } from "./system.ts";
import { announceStep } from "./ui/live-region.ts";
import { noteChange } from "./watch.ts";
import { ledgerCard, settingKey } from "./world.ts";

interface WorldSetting {
  /** Where its `name`, `hint` and choices are in the language files. Without it the setting is not shown. */
  labels?: string;
  initial: string | boolean | number | object;
  choices?: readonly string[];
  onChange?(this: void): void;
}

const CONSTRUCTORS: Record<string, unknown> = { string: String, boolean: Boolean, number: Number, object: Object };

/** Views that read it through `world.setting(key)` are redrawn when it changes. */
export function registerWorldSetting(key: string, { labels, initial, choices, onChange }: WorldSetting): void {
  const label = (part: string): string => `WEZ.${labels}.${part}`;
  const options = {
    scope: "world",
    config: Boolean(labels),
    type: CONSTRUCTORS[typeof initial],
    default: initial,
    ...(labels && { name: label("name"), hint: label("hint") }),
    ...(choices && { choices: Object.fromEntries(choices.map((choice) => [choice, label(choice)])) }),
    onChange: () => {
      noteChange(key);
      onChange?.();
    },
  };
  // The types tie the options to one named key, and this function takes every key.
  game.settings.register(SYSTEM_ID, settingKey(key), options as never);
}

export function registerSettings(): void {
  const choices = ["both", ...games.map(({ id }) => id)];
  registerWorldSetting("games", { labels: "settings.games", initial: "both", choices });
  registerWorldSetting("showOdds", { labels: "settings.showOdds", initial: true });
  registerWorldSetting("tokenFormat", { initial: 1 });
  for (const { ledger } of games) {
    registerWorldSetting(ledger.name, { initial: {}, onChange: () => announceStep(ledgerCard(ledger.name)) });
  }
}
