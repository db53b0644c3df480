/** Drops the keys that were inserted first. */
export function trim(map: Map<unknown, unknown>, size: number): void {
  if (map.size <= size) return;
  for (const key of map.keys()) {
    map.delete(key);
    if (map.size <= size) return;
  }
}

/** A map in the order in which its keys were last set. */
export class RecentMap<Key, Value> extends Map<Key, Value> {
  readonly #setSinceSweep = new Set<Key>();

  override set(key: Key, value: Value): this {
    super.delete(key);
    this.#setSinceSweep.add(key);
    return super.set(key, value);
  }

  /** Drops the keys that have not been set since the last sweep. */
  sweep(): void {
    for (const key of this.keys()) if (!this.#setSinceSweep.has(key)) this.delete(key);
    this.#setSinceSweep.clear();
  }
}
