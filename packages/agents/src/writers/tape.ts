export interface WrittenLine {
  /** Under the program's config folder. */
  readonly path: string;
  readonly at: number;
  /** Without its line end. */
  readonly text: string;
}

/** The clock, the ids and the destination that scripted logs share. The same script always gives the same lines. */
export class Tape {
  at: number;
  private readonly seed: number;
  private readonly sink: (line: WrittenLine) => void;
  private count = 0;

  /** Tapes with different seeds never give the same id. */
  constructor(options: { at: number; seed?: number; sink: (line: WrittenLine) => void }) {
    this.at = options.at;
    this.seed = options.seed ?? 0;
    this.sink = options.sink;
  }

  wait(ms: number): void {
    this.at += Math.round(ms);
  }

  /** Ordered by time, as Codex's are. */
  uuid(): string {
    const hex = (value: number, digits: number) => value.toString(16).padStart(digits, "0");
    const time = hex(this.at, 12);
    const seed = hex(this.seed, 6);
    return `${time.slice(0, 8)}-${time.slice(8)}-7${seed.slice(0, 3)}-8${seed.slice(3)}-${hex(++this.count, 12)}`;
  }

  /** A short id, such as a call's. */
  id(prefix: string): string {
    return `${prefix}${this.seed.toString(16).padStart(6, "0")}${(++this.count).toString(16).padStart(10, "0")}`;
  }

  get timestamp(): string {
    return new Date(this.at).toISOString();
  }

  /** Each line takes a millisecond, so that the lines of several files have one order. */
  write(path: string, record: object): void {
    this.sink({ path, at: this.at++, text: JSON.stringify(record) });
  }
}

export type PlanStep = readonly [status: "pending" | "in_progress" | "completed", text: string];

/** The numbers of a unified hunk whose lines begin with `+`, `-` or a space. */
export const hunkOf = (start: number, lines: readonly string[]) => ({
  oldStart: start,
  oldLines: lines.filter((line) => !line.startsWith("+")).length,
  newStart: start,
  newLines: lines.filter((line) => !line.startsWith("-")).length,
  lines,
});
