/** Documents by id. Unlike a Map, it iterates over its values. */
export class Collection<T extends { name: string }> {
  readonly #byId = new Map<string, T>();

  get size(): number {
    return this.#byId.size;
  }

  get contents(): T[] {
    return [...this];
  }

  [Symbol.iterator](): MapIterator<T> {
    return this.#byId.values();
  }

  get(id: string): T | undefined {
    return this.#byId.get(id);
  }

  getName(name: string): T | undefined {
    return this.find((entry) => entry.name === name);
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  set(id: string, entry: T): void {
    this.#byId.set(id, entry);
  }

  delete(id: string): void {
    this.#byId.delete(id);
  }

  find(test: (entry: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  some(test: (entry: T) => unknown): boolean {
    return this.contents.some(test);
  }

  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  map<U>(change: (entry: T) => U): U[] {
    return this.contents.map(change);
  }

  forEach(visit: (entry: T) => void): void {
    this.contents.forEach(visit);
  }
}
