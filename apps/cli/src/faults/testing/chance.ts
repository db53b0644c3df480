import { createHash } from "node:crypto";

/** Seeded choices. Each part of a run takes a `fork`, so that its choices do not depend on how the others are timed. */
export class Chance {
  readonly seed: string;
  #count = 0;

  constructor(seed: string) {
    this.seed = seed;
  }

  fork = (name: string | number) => new Chance(`${this.seed}/${name}`);

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    const draw = createHash("sha256")
      .update(`${this.seed}#${this.#count++}`)
      .digest()
      .readUInt32BE();
    return low + (draw % (high - low + 1));
  }

  oneIn = (count: number) => this.between(1, count) === 1;

  pick = <Item>(items: readonly Item[]) => items[this.between(0, items.length - 1)] as Item;

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
