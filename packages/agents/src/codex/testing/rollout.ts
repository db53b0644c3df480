import type { Event } from "@wakeline/wire";
import { eventSchema } from "@wakeline/wire";
import * as Schema from "effect/Schema";
import { CodexWriter } from "../../writers/codex.ts";
import { Tape, type WrittenLine } from "../../writers/tape.ts";
import { codexReader } from "../reader.ts";

export const START = Date.UTC(2027, 0, 2, 12);
export const THREAD = "01a2d700-0000-7000-8000-000000000001";
export const PATH = `sessions/2027/01/02/rollout-2027-01-02T12-00-00-${THREAD}.jsonl`;

const check = Schema.decodeUnknownSync(eventSchema);

/** Reads as a host does, with the state saved and loaded between lines, and checks each event against the wire. */
export function readLines(lines: readonly string[], path = PATH) {
  const file = codexReader.identify(path);
  if (!file) throw new Error(`${path} is no log`);
  let saved = JSON.stringify(codexReader.start(file));
  const events: Event[] = [];
  for (const line of lines) {
    const read = codexReader.read(JSON.parse(saved), line);
    saved = JSON.stringify(read.state);
    for (const event of read.events) check(event);
    events.push(...read.events);
  }
  return { events, saved };
}

/** A thread to write in, and what reading it gives. */
export function rollout(meta?: object) {
  const written: WrittenLine[] = [];
  const tape = new Tape({ at: START, sink: (line) => written.push(line) });
  const log = new CodexWriter(tape, { cwd: "/work/api", meta });
  const lines = (path = log.path) => written.filter((line) => line.path === path).map(({ text }) => text);
  const events = (path = log.path) => readLines(lines(path), path).events;
  return { tape, log, lines, events };
}

/** Records in the legacy envelope, a second apart. */
export const legacy = (...records: [type: string, payload: object][]) =>
  [["session_meta", { id: THREAD, cwd: "/work/api" }] as const, ...records].map(([type, payload], index) =>
    JSON.stringify({ timestamp: new Date(START + 1000 * index).toISOString(), type, payload }),
  );

export const only = (events: readonly Event[], ...types: Event["type"][]) =>
  events.filter(({ type }) => types.includes(type));
