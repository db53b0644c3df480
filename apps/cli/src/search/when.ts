import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { CommandError, USAGE_EXIT } from "../terminal/failure.ts";

const UNIT_MS: Record<string, number> = { min: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

function parse(text: string, now: number, dayEnd: boolean): number {
  const [, amount, unit = ""] = /^(\d+) ?([a-z]+)$/.exec(text) ?? [];
  if (amount) return now - Number(amount) * (UNIT_MS[unit] ?? Number.NaN);
  const [, day, time] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d.*))?$/.exec(text) ?? [];
  // Date would take 30 February for a day in March.
  if (!day || !new Date(day).toJSON()?.startsWith(day)) return Number.NaN;
  return Date.parse(`${day}T${time ?? (dayEnd ? "23:59:59.999" : "00:00")}`);
}

/** An age (`36h`, `7d`), or a date with an optional time, which is local unless it names an offset. */
export const instantOf = (flag: string, text: string, { dayEnd = false } = {}): Effect.Effect<number, CommandError> =>
  Effect.flatMap(Clock.currentTimeMillis, (now) => {
    const instant = parse(text.trim(), now, dayEnd);
    const message = `--${flag} takes an age (30min, 36h, 7d, 2w) or a date (2026-03-04, 2026-03-04T14:30), not "${text}".`;
    return Number.isNaN(instant)
      ? Effect.fail(new CommandError({ message, exitCode: USAGE_EXIT }))
      : Effect.succeed(Math.max(0, instant));
  });
