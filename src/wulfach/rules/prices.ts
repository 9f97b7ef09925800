/** What the reserve buys, in tokens (W35–W37). */
export const PRICES = { soften: 1, ransom: 2, survive: 3 } as const;
