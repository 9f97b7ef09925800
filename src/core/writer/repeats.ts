import type { Card } from "../card.ts";
import type { Result } from "../protocol.ts";

const REMEMBERED = 1000;

/** Knows a request that was seen before: from the card for good, and from memory where the card cannot tell. */
export class Repeats {
  readonly #answers = new Map<string, Result>();

  /** Refusals are remembered too, so that a late copy of a refused request cannot succeed behind its sender's back. */
  remember(id: string, result: Result): void {
    this.#answers.set(id, result);
    const [oldest] = this.#answers.keys();
    if (this.#answers.size > REMEMBERED && oldest) this.#answers.delete(oldest);
  }

  answerTo(id: string): Result | undefined {
    return this.#answers.get(id);
  }

  isOn(card: Card, id: string): boolean {
    return card.steps.some((step) => step.request === id);
  }
}
