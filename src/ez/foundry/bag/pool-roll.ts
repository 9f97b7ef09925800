/** One draw: a die with a face for each token in the bag. Foundry rebuilds a roll by the name of its class. */
export class PoolRoll<Data extends Record<string, unknown> = Record<string, never>> extends Roll<Data> {}
