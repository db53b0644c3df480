import { isObject, type Json, parseJson } from "./json.ts";

/** A record with its text, or text that is none. */
export interface Piece {
  readonly text: string;
  readonly record?: Json;
}

/**
 * A writer that dies in mid-line leaves no line end, so the next record lands on the same line.
 * Takes whole records off the end of such a line; what remains comes first.
 */
export function splitTornLine(line: string, isRecord: (value: Json) => boolean): Piece[] {
  const pieces: Piece[] = [];
  let rest = line.trimEnd();
  while (rest.endsWith("}")) {
    const start = startOfLastObject(rest);
    const text = rest.slice(start);
    const record = parseJson(text);
    if (!isObject(record) || !isRecord(record)) break;
    pieces.push({ text, record });
    rest = rest.slice(0, start).trimEnd();
  }
  if (rest !== "") pieces.push({ text: rest });
  return pieces.reverse();
}

function startOfLastObject(text: string): number {
  let depth = 0;
  let quoted = false;
  for (let index = text.length - 1; index > 0; index--) {
    const char = text[index];
    if (char === '"') {
      let slashes = 0;
      while (text[index - 1 - slashes] === "\\") slashes++;
      if (slashes % 2 === 0) quoted = !quoted;
    } else if (quoted) continue;
    else if (char === "}") depth++;
    else if (char === "{" && --depth === 0) return index;
  }
  return 0;
}
