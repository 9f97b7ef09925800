import { newCard } from "../../core/card.ts";
import { isFromNewerFormat } from "../../core/format.ts";
import { type HistoryView, historyView } from "../../core/history.ts";
import { line, type Text } from "../../core/text.ts";
import type { BoardContext, Region } from "../game.ts";
import { games, offeredGames } from "../games.ts";
import { historyKey } from "../settings.ts";
import { ledgerCard } from "../world.ts";
import { select, selectedGame } from "./selection.ts";

export interface FootView {
  games: { id: string; name: Text; isShown: boolean }[];
  history: HistoryView;
  revision: number;
  /** The game's time and cast were saved by a newer release. */
  isNewer: boolean;
}

function view(context: BoardContext): FootView {
  const { watch } = context;
  const shown = selectedGame();
  const name = shown?.ledger.name ?? "";
  watch("games");
  watch(historyKey(name));
  const stored = ledgerCard(name);
  const isNewer = isFromNewerFormat(stored);
  const card = stored && !isNewer ? stored : newCard(null);
  const offered = games.filter((each) => each === shown || offeredGames().includes(each));
  return {
    games:
      offered.length > 1 ? offered.map(({ id }) => ({ id, name: line(`games.${id}`), isShown: id === shown?.id })) : [],
    history: historyView(card, context),
    revision: card.revision,
    isNewer,
  };
}

function chronicle(): Promise<typeof import("../chronicle/reading.ts")> {
  return import("../chronicle/reading.ts");
}

/** The choice of game, the chronicle, and the history of the game's time and cast. */
export const footRegion: Region = {
  template: "common/board/foot",
  view,
  actions: {
    chooseGame: ({ data }) => select({ game: data.game }),
    openChronicle: async () => (await chronicle()).openChronicle(selectedGame()?.id ?? ""),
    exportChronicle: async () => (await chronicle()).exportChronicle(selectedGame()?.id ?? ""),
  },
};
