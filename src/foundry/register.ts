import { noticeCard } from "./cards/notice.ts";
import { cardKinds } from "./cards/stored.ts";
import { runCommand } from "./commands.ts";
import { StoryActor } from "./documents/actor.ts";
import { watchDocuments } from "./documents/changes.ts";
import { StoryItem } from "./documents/item.ts";
import { StoryMessage } from "./documents/message.ts";
import { CardModel, type StoryModel } from "./documents/models.ts";
import { type Game, games } from "./game.ts";
import { listen } from "./requests.ts";
import { registerSelfCheck } from "./self-check/entry.ts";
import { registerSettings, registerWorldSetting } from "./settings.ts";
import { SYSTEM_ID } from "./system.ts";
import { loadParts, registerHelpers } from "./templates.ts";
import { addLiveRegion } from "./ui/live-region.ts";
import { registerTracker } from "./ui/tracker.ts";
import { welcomeCard } from "./welcome/card.ts";

/** Types may share a model, and a migration has to know which one it is looking at. */
function modelOf(type: string, model: typeof StoryModel): object {
  return {
    [type]: class extends model {
      static override documentType = type;
    },
  };
}

function registerGame(added: Game): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheetOptions = (type: string): object => ({ types: [type], makeDefault: true, label: `WEZ.games.${added.id}` });
  for (const [type, { model, sheet }] of Object.entries(added.actors)) {
    Object.assign(CONFIG.Actor.dataModels, modelOf(type, model));
    DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, sheet, sheetOptions(type));
  }
  for (const [type, { model, sheet }] of Object.entries(added.items)) {
    Object.assign(CONFIG.Item.dataModels, modelOf(type, model));
    DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, sheet, sheetOptions(type));
  }
  CONFIG.Dice.rolls.push(added.rollClass);
  added.init?.();
}

function init(api: object): void {
  Object.assign(game.system, { api });
  Object.assign(CONFIG.Actor, { documentClass: StoryActor });
  Object.assign(CONFIG.Item, { documentClass: StoryItem });
  Object.assign(CONFIG.ChatMessage, { documentClass: StoryMessage });
  for (const kind of [noticeCard, welcomeCard, ...games.flatMap(({ cards }) => cards)]) {
    cardKinds.set(kind.type, kind);
    Object.assign(CONFIG.ChatMessage.dataModels, { [kind.type]: CardModel });
  }
  registerSettings();
  registerWorldSetting("welcomed", { initial: false });
  registerHelpers();
  registerTracker();
  registerSelfCheck();
  watchDocuments();
  games.forEach(registerGame);
  void loadParts();
}

async function ready(): Promise<void> {
  addLiveRegion();
  listen();
  // The writer and the rules that change things are half of the script, and no player needs them.
  if (game.user.isGM) await (await import("./gm/start.ts")).startWriter();
}

export function registerSystem(all: Game[], api: object): void {
  games.push(...all);
  Hooks.once("init", () => init(api));
  Hooks.once("ready", () => void ready());
  Hooks.on("chatMessage", (_log, message) => runCommand(message));
}
