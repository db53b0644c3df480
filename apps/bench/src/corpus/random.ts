/** A seeded source of choices. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  /** Above 0 and below 1, by xorshift. */
  next(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** The higher the skew, the more often an early item. */
  pick<Item>(items: readonly Item[], skew = 1): Item {
    return items[Math.floor(this.next() ** skew * items.length)] as Item;
  }

  /** Log-normal, as sizes in real logs are. The rarest sizes are capped, so that no single one decides a figure. */
  around(median: number, spread = 1): number {
    const normal = Math.sqrt(-2 * Math.log(this.next())) * Math.cos(2 * Math.PI * this.next());
    return Math.ceil(median * Math.exp(spread * Math.min(normal, 3.2)));
  }
}
