import { MAX_LINE_BYTES } from "@wakeline/wire/limits";
import { NO_BYTES } from "./bytes.ts";

const NEWLINE = 10;

export interface Line {
  /** Without its line end. A line past the size limit has none. */
  readonly text: string | undefined;
  /** The offset just past it. */
  readonly end: number;
}

/** The lines that end in one chunk, which began at offset `start`. */
export interface LineBatch {
  readonly lines: readonly Line[];
  readonly chunk: Buffer;
  readonly start: number;
}

/**
 * Splits chunks that begin at offset `from` into whole lines. A last line with no line end counts only if it is a
 * complete JSON object: no half-written record is one, so there is nothing to wait for.
 */
export function* splitLines(chunks: Iterable<Buffer>, from: number): Generator<LineBatch> {
  let start = from;
  let held: Buffer[] = [];
  let heldBytes = 0;

  const finish = (rest: Buffer): string | undefined => {
    const fits = heldBytes + rest.length <= MAX_LINE_BYTES;
    const text = fits ? (heldBytes === 0 ? rest : Buffer.concat([...held, rest])).toString() : undefined;
    held = [];
    heldBytes = 0;
    return text;
  };

  for (const chunk of chunks) {
    const lines: Line[] = [];
    let next = 0;
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, next)) {
      lines.push({ text: finish(chunk.subarray(next, at)), end: start + at + 1 });
      next = at + 1;
    }
    heldBytes += chunk.length - next;
    if (heldBytes > MAX_LINE_BYTES) held = [];
    else if (next < chunk.length) held.push(chunk.subarray(next));
    yield { lines, chunk, start };
    start += chunk.length;
  }

  const text = finish(NO_BYTES);
  if (text && isRecord(text.trim())) yield { lines: [{ text, end: start }], chunk: NO_BYTES, start };
}

export function isRecord(text: string): boolean {
  try {
    return text.endsWith("}") && JSON.parse(text) !== null;
  } catch {
    return false;
  }
}
