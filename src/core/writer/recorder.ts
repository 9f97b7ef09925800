import type { Card, Effect, Forward } from "../card.ts";
import { isFromNewerFormat } from "../format.ts";
import { applyEffects, receiptOn, unfinishedEffects } from "./apply.ts";
import type { Term } from "./term.ts";

/** How long a user's flag, which says that they deleted or restored something on purpose, may take to arrive. */
const FLAG_DELAY_MS = 1000;
/** An actor's owner can write any receipt, and a huge one must not carry sequence numbers out of range. */
const HIGHEST_RECEIPT = 2 ** 32;

/** Numbers a term's writes, and sees that each one's effects have landed before the next is made. */
export class Recorder {
  readonly #term: Term;
  readonly #forward: (forward: Forward) => Promise<boolean>;
  #sequence = 0;
  #unfinished: Card | undefined;

  /** `forward` plays a forwarded move, and gives whether all of it landed. */
  constructor(term: Term, forward: (forward: Forward) => Promise<boolean>) {
    this.#term = term;
    this.#forward = forward;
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
    await term.host.sleep(FLAG_DELAY_MS);
    await term.makeSound();
    await this.#apply(card, unfinishedEffects(term.host, card));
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
    const isFinished = await this.#apply(card, card.effects);
    // A forwarded move that was stored and not finished has taken this one's place.
    if (!isFinished) this.#unfinished ??= card;
    return isFinished;
  }

  /** Only the newest step is ever finished later, so a forwarded move waits until all the rest has landed. */
  async #apply({ sequence }: Card, effects: Effect[]): Promise<boolean> {
    const own = effects.filter((effect) => effect.kind !== "forward");
    const forward = effects.find((effect) => effect.kind === "forward");
    return (await applyEffects(this.#term, own, sequence)) && (!forward || this.#forward(forward));
  }
}
