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
export const dayOfYear = dates({ month: "short", day: "numeric" });
export const timeOfDay = dates({ timeStyle: "short" });
/** For a calendar day that is held as its midnight in UTC. */
export const calendarDay = dates({ month: "short", day: "numeric", timeZone: "UTC" });
export const calendarMonth = dates({ year: "numeric", month: "short", timeZone: "UTC" });
export const whole = (text: Text, count: number) => numbers(text).format(count);
export const compact = (text: Text, count: number) => formatCount(count, text.locale);

const date = dates({ dateStyle: "medium" });
/** Further back than this, a date says more than a count of days. */
const COUNTED_DAYS = 30;

export function ago(text: Text, at: number, now: number): string {
  const [largest] = durationParts(now - at);
  if (!largest || now - at < MINUTE) return text.time.now;
  return now - at < COUNTED_DAYS * DAY ? text.time.ago(`${largest.amount} ${text.time[largest.unit]}`) : date(text, at);
}

export const duration = (text: Text, ms: number): string =>
  durationParts(Math.max(ms, SECOND))
    .map(({ amount, unit }) => `${amount} ${text.time[unit]}`)
    .join(" ");

export const minutes = (text: Text, ms: number): string =>
  ms < MINUTE ? `<${duration(text, MINUTE)}` : duration(text, ms - (ms % MINUTE));
