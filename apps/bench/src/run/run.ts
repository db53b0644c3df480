import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { Figure } from "./figure.ts";

export interface Options {
  readonly quick: boolean;
  readonly scale: number;
  /** The folder that holds `wakeline.js`. */
  readonly dist: string;
  /** Keeps corpora and peers between runs. */
  readonly scratch: string;
  readonly profile: string | undefined;
  readonly only: string | undefined;
}

export type Suite = (run: Run) => Promise<void>;

/** One suite's run: its options, its figures, and what must be undone when it ends. */
export class Run {
  readonly options: Options;
  readonly figures: Figure[] = [];
  private readonly root: string;
  private readonly undo: (() => unknown)[] = [];

  constructor(options: Options, root: string) {
    this.options = options;
    this.root = root;
  }

  size<Size>(full: Size, quick: Size): Size {
    return this.options.quick ? quick : full;
  }

  folder(name: string): string {
    return mkdtempSync(join(this.root, `${name}-`));
  }

  report(...figures: Figure[]): void {
    this.figures.push(...figures);
  }

  defer(step: () => unknown): void {
    this.undo.push(step);
  }

  /** Undoes what `work` deferred as soon as it ends, so that nothing of it runs beside the next measurement. */
  async scoped<Result>(work: () => Promise<Result>): Promise<Result> {
    const depth = this.undo.length;
    try {
      return await work();
    } finally {
      await this.close(depth);
    }
  }

  async close(depth = 0): Promise<void> {
    while (this.undo.length > depth) {
      await Promise.resolve()
        .then(this.undo.pop())
        .catch((error) => console.error(`While cleaning up: ${error}`));
    }
  }
}
