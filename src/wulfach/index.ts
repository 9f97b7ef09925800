import { line } from "../core/text.ts";
import type { ActorRecord } from "../core/world.ts";
import type { ActorKind, Game, TokenMark } from "../foundry/game.ts";
import { registerWorldSetting } from "../foundry/settings.ts";
import { iconPath } from "../foundry/system.ts";
import { world } from "../foundry/world.ts";
import { conflictCard, positioningCard } from "./foundry/cards.ts";
import { ConflictRoll } from "./foundry/conflict-roll.ts";
import { keepHolders, warnOfMeetings } from "./foundry/holders.ts";
import { CharacterModel, ConsequenceModel, InnocenceModel, VillageNpcModel, VillagerModel } from "./foundry/models.ts";
import { panels } from "./foundry/on-demand.ts";
import { ConsequenceSheet, InnocenceSheet, WulfachActorSheet } from "./foundry/sheets.ts";
import { GAME, isCharacter } from "./rules/actors.ts";
import { village } from "./rules/village/state.ts";
import { trackerView } from "./view/tracker.ts";

/** W30 */
function marks(actor: ActorRecord): TokenMark[] {
  const fate = isCharacter(actor) && actor.system.fate;
  if (!fate) return [];
  return [
    { id: `wulfach${fate}`.padEnd(16, "0"), name: line(`wulfach.fate.${fate}`), img: iconPath(fate), defeated: true },
  ];
}

function actorKind(model: ActorKind["model"]): ActorKind {
  // Every Wulfach character is one named person, so tokens share the actor's data unless a GM unlinks them.
  return { model, sheet: WulfachActorSheet, linked: true, marks };
}

const startConflict = async (goal = ""): Promise<void> => (await panels()).startConflict({ goal });

/** For macros, at `game.system.api`. */
export const wulfachApi = {
  /** Opens the dialog for a new Wulfach conflict. */
  startConflict,
};

export const wulfachGame: Game = {
  id: GAME,
  actors: {
    villager: actorKind(VillagerModel),
    villageNpc: {
      ...actorKind(VillageNpcModel),
      starterItems: () => [
        {
          type: "consequence",
          name: line("wulfach.npc.defaultConsequence"),
          system: { timeless: true, block: world.ledger(village).block },
        },
      ],
    },
    inquisitor: actorKind(CharacterModel),
    werewolf: actorKind(CharacterModel),
  },
  items: {
    innocence: { model: InnocenceModel, sheet: InnocenceSheet },
    consequence: { model: ConsequenceModel, sheet: ConsequenceSheet },
  },
  cards: [conflictCard, positioningCard],
  ledger: village,
  tracker: {
    template: "wulfach/parts/tracker",
    view: ({ viewer, world }, cards) => ({ ...trackerView(viewer, world), cards }),
    actions: { startConflict: () => startConflict(), makeVillageNpc: async () => (await panels()).makeNpc() },
  },
  rollClass: ConflictRoll,
  showsDice: true,
  machines: async () => (await import("./rules/machines.ts")).machines,
  selfCheck: async () => (await import("./foundry/self-check.ts")).selfCheck,
  commands: { conflict: startConflict },
  init() {
    registerWorldSetting("firstBlock", {
      labels: "wulfach.settings.firstBlock",
      initial: "day",
      choices: ["day", "night"],
    });
    registerWorldSetting("winnings", {
      labels: "wulfach.settings.winnings",
      initial: "face",
      choices: ["face", "level"],
    });
    keepHolders();
    warnOfMeetings();
  },
};
