// What the tests of both games' boards have in common.

export const boardOf = (seat) => seat.page.locator("#wulfach-ez-board");

/** The middle of the board: a card, or the way to start one. */
export const middleOf = (seat) => boardOf(seat).locator("[data-slot=middle]");

/** The foot of the board, with the chronicle and the history of the game's time and cast. */
export const footOf = (seat) => boardOf(seat).locator("[data-slot=foot]");

/** The tab of an open card. */
export const tabOf = (seat, id) => boardOf(seat).locator(`[data-wez-action=selectCard][data-card="${id}"]`);

/** Types into a field, and presses Enter. */
export async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}
