import { expect, it } from "vitest";
import { atMost, faster, ratioAtLeast, ratioAtMost } from "./figure.ts";
import { percentile, range } from "./measure.ts";
import { judge, table } from "./report.ts";

const figure = (value, target) => ({ work: "Work", value, unit: "ms", beside: { name: "peer", value: 80 }, target });

it.each([
  [atMost(5), 5, 5.1],
  [faster(8), 10, 10.1],
  [ratioAtMost(2), 160, 161],
  [ratioAtLeast(4), 320, 319],
])("meets $text at its limit and misses it past that", (target, met, missed) => {
  expect([met, missed, Number.NaN].map((value) => judge(figure(value, target)).met)).toEqual([true, false, false]);
});

it("prints a figure with its peer, ratio and verdict", () => {
  expect(table([figure(20, faster(8))]).replace(/ +/g, " ")).toContain(
    "| Work | 20 ms | peer: 80 ms | 0.25× | 8× faster | **missed** |",
  );
});

it("takes percentiles by nearest rank", () => {
  expect([50, 99, 100].map((percent) => percentile(range(200, 1).reverse(), percent))).toEqual([100, 198, 200]);
});
