import type { Tokens } from "@wakeline/wire";

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
  ["second", 1000],
] as const;
export type DurationUnit = (typeof UNITS)[number][0];

/** The largest unit that fits and, where it is not zero, the next: for a caller that words them itself. */
export function durationParts(ms: number): { amount: number; unit: DurationUnit }[] {
  const largest = UNITS.findIndex(([, size]) => ms >= size);
  if (largest < 0) return [{ amount: 0, unit: "second" }];
  let rest = ms;
  return UNITS.slice(largest, largest + 2).flatMap(([unit, size]) => {
    const amount = Math.floor(rest / size);
    rest -= amount * size;
    return amount > 0 ? [{ amount, unit }] : [];
  });
}

const SHORT = { day: "d", hour: "h", minute: "min", second: "s" };

/** "4 min 12 s", or with one part "4 min". */
export const formatDuration = (ms: number, parts: 1 | 2 = 2): string =>
  durationParts(ms)
    .slice(0, parts)
    .map(({ amount, unit }) => `${amount} ${SHORT[unit]}`)
    .join(" ");

const compact = new Map<string, Intl.NumberFormat>();

/** "950", "12.3K", "4.1M". */
export function formatCount(count: number, locale = "en"): string {
  const format =
    compact.get(locale) ?? new Intl.NumberFormat(locale, { notation: "compact", maximumFractionDigits: 1 });
  compact.set(locale, format);
  return format.format(count);
}

export const totalTokens = ({ input, output, cacheRead, cacheWrite }: Tokens): number =>
  input + output + cacheRead + cacheWrite;

/** "1 worker", "2 workers". */
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;
