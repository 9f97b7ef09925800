import { type Line, line } from "../../core/text.ts";
import type { ActorRecord } from "../../core/world.ts";
import { reserveOf } from "./actors.ts";

/** What the reserve buys, in tokens (W35–W37). */
export const PRICES = { soften: 1, ransom: 2, survive: 3 } as const;

/** Why this price cannot be paid, if so. Tokens on innocences pay for nothing (W2). */
export function priceBan(payer: ActorRecord | undefined, price: number): Line | undefined {
  const reserve = reserveOf(payer);
  return reserve < price ? line("wulfach.bar.reserve", { name: payer?.name ?? "", count: price, reserve }) : undefined;
}
