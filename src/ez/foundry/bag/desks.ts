import { localKey, noteChange } from "../../../foundry/watch.ts";
import { newDesk, type PoolDesk } from "../../view/bag/desk.ts";

const desks = new Map<string, PoolDesk>();

export function deskOf(cardId: string): PoolDesk {
  const desk = desks.get(cardId) ?? newDesk();
  desks.set(cardId, desk);
  return desk;
}

/** Changes what this user has open on a card, and redraws it wherever it is shown. */
export function changeDesk(cardId: string, change: (desk: PoolDesk) => void): void {
  change(deskOf(cardId));
  noteChange(localKey(cardId));
}
