import { line } from "../../core/text.ts";
import { type CardKind, games, offeredGames } from "../game.ts";

export const welcomeCard: CardKind = {
  type: "welcome",
  template: "common/welcome",
  title: () => line("welcome.title"),
  view: (_card, { world }) => ({
    choices: [...games.map(({ id }) => id), "both"].map((id) => ({
      id,
      label: line(`settings.games.${id}`),
      isChosen: id === world.setting("games"),
    })),
    hints: offeredGames().map(({ id }) => ({ game: line(`games.${id}`), text: line(`welcome.first.${id}`) })),
  }),
  actions: () => ({
    chooseGame: async ({ data }) => (await import("./actions.ts")).chooseGame(data.game ?? "both"),
    makeCast: async () => (await import("./actions.ts")).makeCast(),
  }),
};
