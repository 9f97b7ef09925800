import { button, startingWith } from "./evening.js";
import { expect } from "./table.js";

export const scores = (innocence, fear, lycanthropy) => ({ scores: { innocence, fear, lycanthropy } });
export const innocence = (name, system = {}) => ({ type: "innocence", name, system });
export const consequence = (name, system = {}) => ({ type: "consequence", name, system: { block: 1, ...system } });

/** Answers the question that a move asked. */
export async function answer(seat, text, choice = "yes") {
  const dialog = seat.page.locator("dialog.application, .application.dialog").filter({ hasText: text });
  await dialog.locator(`[data-action="${choice}"]`).click();
  await expect(dialog).toHaveCount(0);
}

/** The faces that a participant still has in play, as a card shows them. */
export function facesOn(card, name) {
  return card
    .locator(".wf-seat", { hasText: name })
    .locator("[data-face]:not(.wf-out)")
    .evaluateAll((dice) => dice.map(({ dataset }) => Number(dataset.face)));
}

/** Opens a conflict from a sheet, in three clicks for one opponent. */
export async function challenge(seat, uuid, opponents, goal) {
  await button(await seat.openSheet(uuid), "Start a conflict").click();
  const dialog = seat.window("New conflict");
  await dialog.getByLabel("What is at stake?").fill(goal);
  for (const name of opponents) await button(dialog, startingWith(name)).click();
  await button(dialog, "Open the conflict").click();
  await expect(dialog).toHaveCount(0);
  await seat.closeWindows();
}

/** Rolls the opening dice with these faces, and waits until they are on the card. */
export async function roll(gm, card, approach, faces) {
  await gm.loadDice(...faces);
  const choice = button(card, new RegExp(`^${approach} ${faces.length} di`)).first();
  const move = await choice.getAttribute("data-wez-move");
  await choice.click();
  await expect(card.locator(`[data-wez-move='${move}']`)).toHaveCount(0);
}
