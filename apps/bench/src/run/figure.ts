export interface Target {
  readonly text: string;
  /** The ratio is the figure over what stands beside it. */
  readonly met: (value: number, ratio: number) => boolean;
}

export interface Figure {
  readonly work: string;
  readonly value: number;
  readonly unit: "ms" | "MB" | "% CPU" | "events/s" | "queries" | "frames" | "rows" | "µs";
  /** A peer, a floor or a smaller size, measured in the same run and unit. */
  readonly beside?: { readonly name: string; readonly value: number };
  readonly target?: Target;
}

export const atMost = (limit: number): Target => ({ text: `≤ ${limit}`, met: (value) => value <= limit });

export const ratioAtMost = (limit: number): Target => ({ text: `≤ ${limit}×`, met: (_, ratio) => ratio <= limit });

export const ratioAtLeast = (limit: number): Target => ({ text: `≥ ${limit}×`, met: (_, ratio) => ratio >= limit });

export const faster = (times: number): Target => ({
  text: times === 1 ? "no slower" : `${times}× faster`,
  met: (_, ratio) => ratio * times <= 1,
});
