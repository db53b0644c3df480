import { stripVTControlCharacters } from "node:util";
import { eastAsianWidth } from "get-east-asian-width";

/** Columns on a terminal. Splitting into graphemes would be exact for joined emoji too, but is slow to load. */
function stringWidth(text: string): number {
  const characters = [...stripVTControlCharacters(text).replace(/[\p{Mn}\p{Cf}]/gu, "")];
  return characters.reduce((width, character) => width + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}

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
