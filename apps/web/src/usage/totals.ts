import type { Tokens, UsageRow } from "@wakeline/wire";
import { DAY } from "../language/formats.ts";

export const TOKEN_KINDS = ["input", "output", "cacheRead", "cacheWrite"] as const;

export function sumTokens(rows: readonly UsageRow[]): Tokens {
  const sum = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  for (const row of rows) for (const kind of TOKEN_KINDS) sum[kind] += row.tokens[kind];
  return sum;
}

/** More days than this are charted by month. */
const MOST_DAYS = 120;
const MOST_MONTHS = 120;
const MOST_SERIES = 6;

export interface Chart {
  readonly unit: "day" | "month";
  /** Largest first. `undefined` stands for all the rest. */
  readonly models: readonly (string | undefined)[];
  /** `at` is midnight in UTC of the bar's first day; `parts` go with `models`. */
  readonly bars: readonly { at: number; parts: number[]; total: number }[];
  /** A round number at or above the tallest bar. */
  readonly top: number;
}

const dayOf = (at: number) => new Date(at).toISOString().slice(0, 10);

function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 4)));
  return power * ([1, 2, 4, 6, 8].find((step) => step * power >= value) ?? 10);
}

/** Rows by day and model, as stacked bars from `first` to `last` (both `YYYY-MM-DD`), empty ones included. */
export function chartOf(
  rows: readonly UsageRow[],
  { first, last, measure }: { first: string; last: string; measure: (tokens: Tokens) => number },
): Chart {
  const unit = Date.parse(last) - Date.parse(first) < MOST_DAYS * DAY ? "day" : "month";
  const startOf = (day: string) => Date.parse(unit === "day" ? day : `${day.slice(0, 7)}-01`);

  const byModel = new Map<string | undefined, number>();
  for (const row of rows) byModel.set(row.model, (byModel.get(row.model) ?? 0) + measure(row.tokens));
  const ranked = [...byModel].filter(([, sum]) => sum > 0).sort(([, a], [, b]) => b - a);
  const names = ranked.map(([model]) => model);
  const models = names.length > MOST_SERIES ? [...names.slice(0, MOST_SERIES - 1), undefined] : names;

  const bars = new Map<number, Chart["bars"][number]>();
  const most = unit === "day" ? MOST_DAYS : MOST_MONTHS;
  for (let at = startOf(last); at >= startOf(first) && bars.size < most; at = startOf(dayOf(at - DAY))) {
    bars.set(at, { at, parts: models.map(() => 0), total: 0 });
  }
  for (const { day = "", model, tokens } of rows) {
    const bar = bars.get(startOf(day));
    const part = models.includes(model) ? models.indexOf(model) : models.length - 1;
    if (!bar || part < 0) continue;
    bar.parts[part] = (bar.parts[part] ?? 0) + measure(tokens);
    bar.total += measure(tokens);
  }
  const all = [...bars.values()].reverse();
  return { unit, models, bars: all, top: roundUp(Math.max(...all.map((bar) => bar.total))) };
}
