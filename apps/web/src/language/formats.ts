import { durationParts, formatCount } from "@wakeline/view";
import type { Text } from "./text.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Making an Intl formatter costs far more than using one. */
function perLocale<Format>(make: (locale: string) => Format): (text: Text) => Format {
  const made = new Map<string, Format>();
  return ({ locale }) => {
    const format = made.get(locale) ?? make(locale);
    made.set(locale, format);
    return format;
  };
}

const dates = (options: Intl.DateTimeFormatOptions) => {
  const format = perLocale((locale) => new Intl.DateTimeFormat(locale, options));
  return (text: Text, at: number) => format(text).format(at);
};

const numbers = perLocale((locale) => new Intl.NumberFormat(locale));

export const dateAndTime = dates({ dateStyle: "medium", timeStyle: "short" });
export const timeOfDay = dates({ timeStyle: "short" });
/** For a calendar day that is held as its midnight in UTC. */
export const calendarDay = dates({ month: "short", day: "numeric", timeZone: "UTC" });
export const calendarMonth = dates({ year: "numeric", month: "short", timeZone: "UTC" });
export const whole = (text: Text, count: number) => numbers(text).format(count);
export const compact = (text: Text, count: number) => formatCount(count, text.locale);

const relative = perLocale((locale) => new Intl.RelativeTimeFormat(locale, { style: "narrow" }));
const STEPS = [
  ["year", 365 * DAY],
  ["month", 30 * DAY],
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
] as const;

export function ago(text: Text, ms: number): string {
  const step = STEPS.find(([, size]) => ms >= size);
  return step ? relative(text).format(-Math.floor(ms / step[1]), step[0]) : text.time.now;
}

export const duration = (text: Text, ms: number): string =>
  durationParts(Math.max(ms, SECOND))
    .map(({ amount, unit }) => `${amount} ${text.time[unit]}`)
    .join(" ");

export const minutes = (text: Text, ms: number): string =>
  ms < MINUTE ? `<${duration(text, MINUTE)}` : duration(text, ms - (ms % MINUTE));
