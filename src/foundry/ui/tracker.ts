import { newCard } from "../../core/card.ts";
import { isFromNewerFormat } from "../../core/format.ts";
import { historyView } from "../../core/history.ts";
import { line } from "../../core/text.ts";
import { openCards } from "../cards/stored.ts";
import { games, offeredGames, type Scope } from "../game.ts";
import { SYSTEM_ID } from "../system.ts";
import { ledgerCard } from "../world.ts";
import { showCard } from "./card-window.ts";
import type { Actions } from "./controls.ts";
import { registerMenu } from "./menu.ts";
import { bodyPart, Panel } from "./panel.ts";

/** One window for every game's standing state, which all users can see. */
class Tracker extends Panel {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-tracker`,
    window: { title: "WEZ.tracker.title", resizable: true },
    position: { width: 400, top: 70, left: 120 },
  };
  static override PARTS = bodyPart("common/tracker");

  #chosen = "";

  protected view(scope: Scope): object {
    const offered = offeredGames();
    const shown = offered.find(({ id }) => id === this.#chosen) ?? offered[0];
    if (!shown) return {};
    const { id, ledger, tracker } = shown;
    for (const key of ["games", "cards", ledger.name]) this.surface.watcher.reads.add(key);
    const stored = ledgerCard(ledger.name);
    const isNewer = isFromNewerFormat(stored);
    const card = stored && !isNewer ? stored : newCard(null);
    return {
      id,
      isNewer,
      tabs:
        offered.length > 1 &&
        offered.map((each) => ({ id: each.id, name: line(`games.${each.id}`), isShown: each === shown })),
      ledger: ledger.name,
      revision: card.revision,
      template: tracker.template,
      section: tracker.view(scope, openCards(id)),
      history: historyView(card, scope.viewer),
    };
  }

  protected override controls(): Actions {
    const chronicle = (): Promise<typeof import("../chronicle/reading.ts")> => import("../chronicle/reading.ts");
    return {
      ...Object.fromEntries(games.flatMap(({ tracker }) => Object.entries(tracker.actions ?? {}))),
      chooseGame: ({ data }) => this.showGame(data.game),
      showCard: ({ data }) => showCard(data.card ?? ""),
      openChronicle: async ({ data }) => (await chronicle()).openChronicle(data.game ?? ""),
      exportChronicle: async ({ data }) => (await chronicle()).exportChronicle(data.game ?? ""),
    };
  }

  showGame(gameId = this.#chosen): Promise<void> {
    this.#chosen = gameId;
    return this.show();
  }
}

const ICON = "fa-solid fa-hourglass-half";
let tracker: Tracker | undefined;

export function openTracker(gameId?: string): Promise<void> {
  return (tracker ??= new Tracker()).showGame(gameId);
}

function toggleTracker(): void {
  void (tracker?.rendered ? tracker.close() : openTracker());
}

export function registerTracker(): void {
  // The token controls do nothing in a world with no scene.
  registerMenu("tracker", { labels: "tracker.menu", icon: ICON, gmOnly: false, open: () => openTracker() });
  game.keybindings.register(SYSTEM_ID, "tracker", {
    name: "WEZ.tracker.menu.name",
    editable: [{ key: "KeyK" }],
    onDown() {
      toggleTracker();
      return true;
    },
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.wulfachEzTracker = {
      name: "wulfachEzTracker",
      title: "WEZ.tracker.menu.name",
      icon: ICON,
      order: Object.keys(tokens.tools).length,
      button: true,
      onChange: toggleTracker,
    };
  });
}
