import type { Event } from "@wakeline/wire";
import { MAX_APPEND_EVENTS, MAX_NESTING } from "@wakeline/wire/limits";
import { instantOf, isObject, type Json, nestsDeeperThan, parseJson } from "./json.ts";
import { hashOf } from "./keys.ts";
import { Output } from "./output.ts";
import type { LogFile, LogReader } from "./reader.ts";
import { splitTornLine } from "./torn-line.ts";

/** What is particular to one format of JSON lines. */
export interface RecordFormat<Own> {
  /** True for a line that surely gives no event, which then is not parsed. */
  skips?(line: string): boolean;
  /** Tells a record from an object nested in one, on a torn line. By default a record has a `timestamp`. */
  isRecord?(value: Json): boolean;
  /** The record's own id. One without is named by a hash of its text. */
  idOf?(record: Json): string | undefined;
  /** The same for a record that is written again, and for no other. Without one it is never taken for a repeat. */
  markOf?(record: Json, text: string): string | undefined;
  /** Changes `own` in place. `out.at` is the record's `timestamp`, or the last one known. It may throw. */
  read(own: Own, record: Json, out: Output): void;
}

export interface RecordReader<Own> extends RecordFormat<Own>, Pick<LogReader, "program" | "places" | "identify"> {
  start(file: LogFile, companion?: string): Own;
  wasConverted?(before: Own, now: Own): boolean;
}

export interface LineState<Own> {
  /** The file's agent: the first that is described, where the path names none. */
  agent?: string;
  at: number;
  /** The marks of the latest records. */
  recent?: string[];
  /** The last placeholder's name, and how many in a row have had it. */
  fault?: { name: string; count: number };
  /** Events that wait for the agent to be described; absent once it is. */
  held?: Event[];
  own: Own;
}

const MAX_HELD_EVENTS = 32;
const MAX_HELD_EVENT_CHARS = 4096;
/** A repeat from further back is read again, and its events have the keys that they had. */
const RECENT_RECORDS = 8;
const SAMPLE_CHARS = 300;
/** One line's events must fit in one append, beside others. */
const MAX_LINE_EVENTS = MAX_APPEND_EVENTS / 2;

const hasTimestamp = (value: Json) => typeof value.timestamp === "string";

export const startLines = <Own>(own: Own, agent?: string): LineState<Own> => ({
  agent,
  at: 0,
  held: [],
  own,
});

/** Adds what every reader needs around its records: parsing, placeholders, times and keys. */
export const lineReader = <Own>(reader: RecordReader<Own>): LogReader<LineState<Own>> => ({
  program: reader.program,
  places: reader.places,
  identify: reader.identify,
  start: (file, companion) => startLines(reader.start(file, companion), file.agent),
  read: (state, line) => ({ state, events: readLine(reader, state, line) }),
  unreadable: (state, why) => ({ state, events: afterDescription(state, placeholder(state, why, "")) }),
  wasConverted: (before, now) => reader.wasConverted?.(before.own, now.own) ?? false,
});

export function readLine<Own>(format: RecordFormat<Own>, state: LineState<Own>, line: string): Event[] {
  // Trimming also takes off a BOM and a CR.
  const text = line.trim();
  if (text === "" || format.skips?.(text)) return [];
  const value = parseJson(text);
  const events = isObject(value)
    ? readRecord(format, state, value, text)
    : value !== undefined
      ? placeholder(state, "it is not a JSON object", text)
      : splitTornLine(text, format.isRecord ?? hasTimestamp).flatMap((piece) =>
          piece.record
            ? readRecord(format, state, piece.record, piece.text)
            : placeholder(state, "it is cut short or is not JSON", piece.text),
        );
  if (events.length <= MAX_LINE_EVENTS) return afterDescription(state, events);
  const cut = placeholder(state, `it holds more than ${MAX_LINE_EVENTS} items`, "");
  return afterDescription(state, [...events.slice(0, MAX_LINE_EVENTS), ...cut]);
}

function readRecord<Own>(format: RecordFormat<Own>, state: LineState<Own>, record: Json, text: string): Event[] {
  if (text.length > 2 * MAX_NESTING && nestsDeeperThan(record, MAX_NESTING)) {
    return placeholder(state, `it is nested more than ${MAX_NESTING} levels deep`, text);
  }
  if (isRepeat(state, format.markOf?.(record, text))) return [];
  const at = instantOf(record.timestamp) ?? state.at;
  const out = new Output(state.agent ?? "", at, () => format.idOf?.(record) ?? hashOf(text));
  try {
    format.read(state.own, record, out);
    state.at = out.at;
    return out.events;
  } catch {
    const descriptions = out.events.filter((event) => event.type === "agent");
    return [...descriptions, ...placeholder(state, "its record has an unexpected form", text)];
  }
}

function isRepeat(state: LineState<unknown>, mark: string | undefined): boolean {
  if (mark === undefined) return false;
  state.recent ??= [];
  if (state.recent.includes(mark)) return true;
  if (state.recent.push(mark) > RECENT_RECORDS) state.recent.shift();
  return false;
}

function placeholder(state: LineState<unknown>, why: string, text: string): Event[] {
  const sample = text.slice(0, SAMPLE_CHARS);
  const name = `unreadable:${state.at}:${hashOf(sample)}`;
  const count = state.fault?.name === name ? state.fault.count + 1 : 0;
  state.fault = { name, count };
  const out = new Output(state.agent ?? "", state.at, () => `${name}:${count}`);
  out.say({ type: "note", note: "placeholder", text: `A line could not be read: ${why}`, detail: sample || undefined });
  return out.events;
}

/** The service drops the events of an agent that it does not know, so those that come too early wait here. */
function afterDescription(state: LineState<unknown>, events: Event[]): Event[] {
  const { held } = state;
  if (held === undefined) return events;
  const description = events.find((event) => event.type === "agent");
  if (description === undefined) {
    for (const event of events) {
      if (event.type === "title" || held.length >= MAX_HELD_EVENTS) continue;
      if (JSON.stringify(event).length <= MAX_HELD_EVENT_CHARS) held.push(event);
    }
    return events.filter((event) => event.type === "title");
  }
  const named = state.agent !== undefined;
  state.agent ??= description.agent;
  state.held = undefined;
  const first = events.indexOf(description);
  const early = [...held, ...events.slice(0, first)].map((event) => ({
    ...event,
    agent: named ? event.agent : description.agent,
    at: event.at || description.at,
  }));
  return [description, ...early, ...events.slice(first + 1)];
}
