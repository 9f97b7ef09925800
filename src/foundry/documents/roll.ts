import type { RollFrame } from "../../core/view.ts";
import { loadParts } from "../templates.ts";

/** The base of both games' rolls. Foundry rebuilds a stored roll by the name of its class, so those names never change. */
export class StoryRoll<Data extends Record<string, unknown> = Record<string, never>> extends Roll<Data> {
  /** What each die shows, in the order in which they were rolled. */
  get faces(): number[] {
    if (this.total === undefined) throw new Error("This roll has not been evaluated. Await its evaluate() first.");
    return this.dice.flatMap(({ results }) => results.filter(({ active }) => active).map(({ result }) => result));
  }

  /** What the game's template draws. With nothing, it shows the formula and the total. */
  protected view(): object | undefined {
    return undefined;
  }

  /** Foundry also draws a private roll for those who may not see it, and then nothing of it may reach the template. */
  async _prepareChatRenderContext({
    flavor,
    isPrivate = false,
  }: { flavor?: string; isPrivate?: boolean } = {}): Promise<RollFrame> {
    await loadParts();
    if (isPrivate) return { isPrivate };
    return { isPrivate, flavor, sum: `${this.formula} = ${this.total}`, drawn: this.view() };
  }
}
