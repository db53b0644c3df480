import { describe, expect, it } from "vitest";
import { chartOf } from "./totals.ts";

const row = (day, model, output) => ({ day, model, tokens: { output } });
const chart = (rows, first, last) => chartOf(rows, { first, last, measure: (tokens) => tokens.output });

describe("chartOf", () => {
  it("stacks models largest first, and keeps empty days", () => {
    const rows = [row("2026-02-28", "a", 5), row("2026-02-28", "b", 20), row("2026-03-02", "a", 7)];
    const { models, bars, top } = chart(rows, "2026-02-28", "2026-03-02");
    expect(models).toEqual(["b", "a"]);
    expect(bars.map((bar) => bar.parts.join())).toEqual(["20,5", "0,0", "0,7"]);
    expect(top).toBe(40);
  });

  it("charts a long period by month, and gathers small models, losing nothing", () => {
    const rows = [1, 2, 3, 4, 5, 6, 7, 8].map((month) => row(`2026-0${month}-15`, `m${month}`, month));
    const { unit, models, bars } = chart(rows, "2026-01-15", "2026-08-15");
    expect(unit).toBe("month");
    expect(models).toEqual(["m8", "m7", "m6", "m5", "m4", undefined]);
    expect(bars.map((bar) => bar.total)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  });
});
