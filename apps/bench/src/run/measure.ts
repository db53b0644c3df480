import { setTimeout as sleep } from "node:timers/promises";

/** By nearest rank, so that it is a sample that was seen. */
export function percentile(samples: readonly number[], percent: number): number {
  const sample = samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
  if (sample === undefined) throw new Error("There are no samples.");
  return sample;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const range = (count: number, from = 0): number[] => Array.from({ length: count }, (_, index) => from + index);

export async function timed<Result>(work: () => Promise<Result>): Promise<{ ms: number; result: Result }> {
  const start = performance.now();
  const result = await work();
  return { ms: performance.now() - start, result };
}

export async function inTurn<Result>(count: number, work: (index: number) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (const index of range(count)) results.push(await work(index));
  return results;
}

/** The median time of `work`, after one run that warms up. Every result is checked, outside the time. */
export async function medianMs<Result>(count: number, work: () => Promise<Result>, check: (result: Result) => void) {
  const times = await inTurn(count + 1, async () => {
    const { ms, result } = await timed(work);
    check(result);
    return ms;
  });
  return percentile(times.slice(1), 50);
}

/** Looks until there is something to give. */
export async function until<Found>(
  what: string,
  look: () => Promise<Found | undefined | false>,
  { everyMs = 10, withinMs = 120_000 } = {},
): Promise<Found> {
  for (const deadline = performance.now() + withinMs; performance.now() < deadline; await sleep(everyMs)) {
    const found = await look();
    if (found !== undefined && found !== false) return found;
  }
  throw new Error(`Gave up waiting for ${what} after ${withinMs / 1000} s.`);
}
