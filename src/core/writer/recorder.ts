import type { Card } from "../card.ts";
import { isFromNewerFormat } from "../format.ts";
import { applyEffects, receiptOn, unfinishedEffects } from "./apply.ts";
import type { Term } from "./term.ts";

/** How long word that something was deleted or restored on purpose may take to follow the deed. */
const WORD_MS = 1000;
/** A receipt is its actor's owner's to write, and a wild one must not carry sequence numbers out of range. */
const HIGHEST_RECEIPT = 2 ** 32;

/** Numbers a term's writes, and sees that each one's effects have landed before the next is made. */
export class Recorder {
  readonly #term: Term;
  #sequence = 0;
  #unfinished: Card | undefined;

  constructor(term: Term) {
    this.#term = term;
  }

  /** Takes up where the last writer stopped. */
  async resume(): Promise<void> {
    await this.#term.makeSound();
    const latest = this.#term.host.latest();
    this.#sequence = latest?.sequence ?? 0;
    this.#unfinished = isFromNewerFormat(latest) ? undefined : latest;
    await this.tryAgain();
  }

  /** Unfinished effects get one more try. After that they would only hold up every other card. */
  async tryAgain(): Promise<void> {
    const term = this.#term;
    const card = this.#unfinished;
    this.#unfinished = undefined;
    if (!card || !unfinishedEffects(term.host, card).length) return;
    await term.host.sleep(WORD_MS);
    await term.makeSound();
    await applyEffects(term, unfinishedEffects(term.host, card), card.sequence);
  }

  /**
   * A change is skipped where the receipt is as high as its card's number. The cards that left those receipts may
   * have been cleared from the log, so the number is also taken from the documents that this card will change.
   */
  numbered(card: Card): Card {
    const { host } = this.#term;
    const receipts = card.effects.map((effect) => (effect.kind === "change" ? receiptOn(host.world, effect.uuid) : 0));
    const receipt = Math.min(Math.max(0, ...receipts), HIGHEST_RECEIPT);
    this.#sequence = Math.max(this.#sequence, host.deletedUpTo(), receipt) + 1;
    return { ...card, sequence: this.#sequence };
  }

  /** Applies the effects of a card that has just been stored, and gives whether all of them landed. */
  async finish(card: Card): Promise<boolean> {
    const isFinished = await applyEffects(this.#term, card.effects, card.sequence);
    if (!isFinished) this.#unfinished = card;
    return isFinished;
  }
}
