import type { Model } from "../core/fields.ts";
import { line } from "../core/text.ts";
import type { ActorRecord } from "../core/world.ts";
import { plainModel } from "../foundry/documents/models.ts";
import type { ActorKind, Game, TokenMark } from "../foundry/game.ts";
import { registerWorldSetting } from "../foundry/settings.ts";
import { iconPath } from "../foundry/system.ts";
import { world } from "../foundry/world.ts";
import { conflictCard, followAwards, positioningCard } from "./foundry/cards.ts";
import { ConflictRoll } from "./foundry/conflict-roll.ts";
import { warnOfMeetings } from "./foundry/meetings.ts";
import { methods } from "./foundry/methods.ts";
import { ConsequenceModel, InnocenceModel } from "./foundry/models.ts";
import { keepSettled } from "./foundry/settling.ts";
import { ConsequenceSheet, InnocenceSheet, WulfachActorSheet } from "./foundry/sheets.ts";
import { startOnBoard } from "./foundry/starting.ts";
import { GAME, isCharacter } from "./rules/actors.ts";
import { startingConsequence } from "./rules/consequences.ts";
import { INQUISITOR, VILLAGE_NPC, VILLAGER, WEREWOLF } from "./rules/models.ts";
import { village } from "./rules/village/state.ts";

/** Death and the pyre show on a character's tokens (W30). */
function marks(actor: ActorRecord): TokenMark[] {
  const fate = isCharacter(actor) && actor.system.fate;
  if (!fate) return [];
  return [
    { id: `wulfach${fate}`.padEnd(16, "0"), name: line(`wulfach.fate.${fate}`), img: iconPath(fate), defeated: true },
  ];
}

function actorKind(model: Model): ActorKind {
  // Every Wulfach character is one named person, so tokens share the actor's data unless a GM unlinks them.
  return { model: plainModel(model), sheet: WulfachActorSheet, linked: true, marks };
}

const startConflict = (goal = ""): Promise<void> => startOnBoard({ kind: "conflict", goal: String(goal) });

/** For macros, at `game.system.api`. */
export const wulfachApi = {
  /** Opens the board on a new Wulfach conflict. */
  startConflict,
};

export const wulfachGame: Game = {
  id: GAME,
  actors: {
    villager: actorKind(VILLAGER),
    villageNpc: {
      ...actorKind(VILLAGE_NPC),
      starterItems: () => [startingConsequence(world.ledger(village).block)],
    },
    inquisitor: actorKind(INQUISITOR),
    werewolf: actorKind(WEREWOLF),
  },
  items: {
    innocence: { model: InnocenceModel, sheet: InnocenceSheet },
    consequence: { model: ConsequenceModel, sheet: ConsequenceSheet },
  },
  cards: [conflictCard, positioningCard],
  ledger: village,
  board: async () => (await import("./foundry/board/index.ts")).board,
  rollClass: ConflictRoll,
  newRoll: (count, faces) => ConflictRoll.pool(count, faces),
  rollSound: () => CONFIG.sounds.dice,
  showsDice: true,
  methods,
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
    keepSettled();
    followAwards();
    warnOfMeetings();
  },
};
