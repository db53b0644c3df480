import stringWidth from "string-width";

/** Rows as lines, their columns lined up. The columns whose indexes are in `right` are set flush right. */
export function table(rows: readonly (readonly string[])[], { right = [] }: { right?: number[] } = {}): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
  }
  const padded = (cell: string, column: number) => {
    const gap = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
    return right.includes(column) ? gap + cell : cell + gap;
  };
  return rows.map((row) => row.map(padded).join("  ").trimEnd());
}
