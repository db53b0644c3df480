import type { Row } from "./row.ts";

/** Rows being laid out. It knows which ones changed, and can go back to a mark. */
export class Sheet {
  readonly rows: Row[] = [];
  /** Indexes written since they were last taken. */
  readonly touched = new Set<number>();
  #mark = 0;
  readonly #beforeMark = new Map<number, Row>();

  add(row: Row): number {
    const index = this.rows.push(row) - 1;
    this.touched.add(index);
    return index;
  }

  replace(index: number, row: Row): void {
    const old = this.rows[index];
    if (old && index < this.#mark && !this.#beforeMark.has(index)) this.#beforeMark.set(index, old);
    this.rows[index] = row;
    this.touched.add(index);
  }

  /** A change that going back to the mark must not undo. */
  amend(index: number, change: (row: Row) => Row): void {
    const [row, kept] = [this.rows[index], this.#beforeMark.get(index)];
    if (row) this.rows[index] = change(row);
    if (kept) this.#beforeMark.set(index, change(kept));
    this.touched.add(index);
  }

  mark(): void {
    this.#mark = this.rows.length;
    this.#beforeMark.clear();
  }

  backToMark(): void {
    this.rows.length = this.#mark;
    for (const [index, row] of this.#beforeMark) {
      this.rows[index] = row;
      this.touched.add(index);
    }
  }
}
