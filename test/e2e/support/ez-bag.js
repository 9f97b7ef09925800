import { button } from "./evening.js";
import { expect } from "./table.js";

export const trait = (type, name, system = {}) => ({ type, name, system });
export const builderOf = (seat) => seat.page.locator(".application:has(.wez-builder)");
export const rows = (card) => card.locator(".wez-draw");

/** Waits until a card or the builder shows these groups, such as "6V 2Vr 8X". */
export async function expectBag(within, tokens) {
  const shown = () =>
    within.locator("[data-tokens]").evaluateAll((groups) => groups.map(({ dataset }) => dataset.tokens).join(" "));
  await expect.poll(shown).toBe(tokens);
}

/** Loads the GM's die, so that the card's next draw is a token with this code. */
export async function loadToken(gm, card, code) {
  const id = await card.getAttribute("data-message-id");
  const { groups } = await gm.run((id) => JSON.parse(game.messages.get(id).system.body).state.bag, id);
  const at = groups.findIndex(({ token, count }) => count && token.symbol + token.colour === code);
  expect(at, `${code} is in the bag`).toBeGreaterThanOrEqual(0);
  await gm.loadDice(groups.slice(0, at).reduce((face, { count }) => face + count, 1));
}

/** Clicks Draw once for each code. */
export async function draw(gm, card, codes) {
  for (const code of codes.split(" ")) {
    const before = await rows(card).count();
    await loadToken(gm, card, code);
    await button(card, /^Draw( anyway)?$/).click();
    await expect(rows(card)).toHaveCount(before + 1);
  }
}

/** Opens the fold with this summary, if it is shut, and gives it. */
export async function unfold(within, summary) {
  const fold = within.locator("details").filter({ has: within.page().locator("> summary", { hasText: summary }) });
  if ((await fold.getAttribute("open")) === null) await fold.locator("> summary").click();
  return fold;
}

export const spend = (card, index) => unfold(rows(card).nth(index), "Spend");
export const more = (card) => unfold(card, "More moves");
