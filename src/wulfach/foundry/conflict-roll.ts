/** Every die of this game. Foundry rebuilds stored rolls by class name, so the name never changes. */
export class ConflictRoll<Data extends Record<string, unknown> = Record<string, never>> extends Roll<Data> {}
