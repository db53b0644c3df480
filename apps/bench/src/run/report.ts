import type { Figure } from "./figure.ts";

/** A figure with its verdict, as `--json` prints it. */
export function judge({ target, ...figure }: Figure) {
  const ratio = figure.beside?.value ? figure.value / figure.beside.value : undefined;
  return { ...figure, ratio, target: target?.text, met: target?.met(figure.value, ratio ?? Number.NaN) };
}

const number = (value: number) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

export function table(figures: readonly Figure[]): string {
  const rows = figures.map(judge).map(({ work, value, unit, beside, ratio, target, met }) => {
    const amount = (of: number) => `${number(of)}${unit.startsWith("%") ? "" : " "}${unit}`;
    return [
      work,
      amount(value),
      beside ? `${beside.name}: ${amount(beside.value)}` : "",
      ratio === undefined ? "" : `${number(ratio)}×`,
      target ?? "",
      met === undefined ? "" : met ? "met" : "**missed**",
    ];
  });
  const head = ["Work", "Figure", "Peer or floor", "Ratio", "Target", "Result"];
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column]?.length ?? 0)));
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}
