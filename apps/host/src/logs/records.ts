import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { LogReader } from "@wakeline/agents";
import type { Event } from "@wakeline/wire";
import { MAX_LINE_BYTES } from "@wakeline/wire/limits";
import { openLog } from "./bytes.ts";
import type { Copy } from "./discovery.ts";
import { isRecord, splitLines } from "./lines.ts";

/** A log's first few records. */
export const HEAD_CHUNK_BYTES = 8 * 1024;

export interface Step {
  readonly state: unknown;
  readonly events: Event[];
}

export function startState({ root, file }: Copy): unknown {
  let companion: string | undefined;
  try {
    companion = file.companion && readFileSync(join(root.path, file.companion), "utf8");
  } catch {
    // It only adds detail, and older versions write none.
  }
  return root.reader.start(file, companion);
}

export const readLine = (reader: LogReader, state: unknown, text: string | undefined): Step =>
  text === undefined
    ? reader.unreadable(state, `it is longer than ${MAX_LINE_BYTES / 2 ** 20} MiB`)
    : reader.read(state, text);

/** A whole log's events, a line at a time. */
export function* readEvents(copy: Copy, chunkBytes?: number): Generator<Event[]> {
  const log = openLog(copy.path);
  try {
    let state = startState(copy);
    for (const { lines } of splitLines(log.chunks(0, chunkBytes), 0)) {
      for (const { text } of lines) {
        const step = readLine(copy.root.reader, state, text);
        state = step.state;
        if (step.events.length > 0) yield step.events;
      }
    }
  } finally {
    log.close();
  }
}

/** Such a log names no agent in which its placeholders could be shown. */
export function hasNoRecord(copy: Copy): boolean {
  const log = openLog(copy.path);
  try {
    let hasText = false;
    for (const { lines } of splitLines(log.chunks(0, HEAD_CHUNK_BYTES), 0)) {
      const texts = lines.map(({ text = "?" }) => text.trim()).filter((text) => text !== "");
      if (texts.some(isRecord)) return false;
      hasText ||= texts.length > 0;
    }
    return hasText;
  } finally {
    log.close();
  }
}
