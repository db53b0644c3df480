import { expect, it } from "vitest";
import { formatCount, formatDuration } from "./amounts.ts";

it("words a duration in its two largest units", () => {
  expect([-5, 999, 59_999, 60_000, 252_000, 3_601_000, 90_000_000].map((ms) => formatDuration(ms))).toEqual([
    "0 s",
    "0 s",
    "59 s",
    "1 min",
    "4 min 12 s",
    "1 h",
    "1 d 1 h",
  ]);
  expect(formatDuration(252_000, 1)).toBe("4 min");
});

it("shortens a count as its language does", () => {
  expect([formatCount(950), formatCount(12_345), formatCount(12_345, "zh-CN")]).toEqual(["950", "12.3K", "1.2万"]);
});
