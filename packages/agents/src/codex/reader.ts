import { instantOf, type Json, stringOf } from "../json.ts";
import { hashOf, keyOf } from "../keys.ts";
import { lineReader } from "../lines.ts";
import type { Output } from "../output.ts";
import type { LogFile } from "../reader.ts";
import { readRecord } from "./records.ts";
import { readingOf, type Thread } from "./thread.ts";

const TITLES = "session_index.jsonl";
const UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
/** A second id names the file that continues a thread after a rewind. */
const ROLLOUT = new RegExp(`^(?:archived_)?sessions/(?:.*/)?rollout-[^/_]*?(${UUID})(_${UUID})?\\.jsonl(?:\\.zst)?$`);

const RECORD_START = '{"timestamp":"';
/** Instructions, tool lists and settings: much of a log's size, and none of its story. */
const BOOKKEEPING =
  /^\{"timestamp":"[^"]*",(?:"ordinal":\d+,)?"type":"(?:world_state"|event_msg","payload":\{"type":"thread_settings_applied"|response_item","payload":\{"type":"(?:additional_tools"|message",(?:"id":"[^"]*",)?"role":"developer"))/;

function identify(path: string): LogFile | undefined {
  if (path === TITLES) return { source: "codex:titles" };
  const [, agent, rollout = ""] = ROLLOUT.exec(path) ?? [];
  return agent === undefined ? undefined : { source: `codex:${agent}${rollout}`, agent };
}

/** The index does not say whether the person or the model chose a name, and its last one stands. */
function readTitle(record: Json, out: Output): void {
  const [agent, title] = [stringOf(record.id), stringOf(record.thread_name)];
  if (agent && title)
    out.say({ type: "title", agent: keyOf(agent), at: instantOf(record.updated_at), title, by: "agent" });
}

export const codexReader = lineReader<Thread>({
  program: "codex",
  places: ["sessions", "archived_sessions", TITLES],
  identify,
  start: ({ source, agent }) => ({
    id: agent ?? "",
    rollout: source.includes("_") ? `${source.slice(-12)}.` : undefined,
    calls: [],
    workers: [],
  }),
  // A line that a crash cut short has the next record on its end.
  skips: (line) => BOOKKEEPING.test(line) && line.endsWith("}") && !line.includes(RECORD_START, 1),
  isRecord: (value) => (value.timestamp !== undefined && value.payload !== undefined) || value.updated_at !== undefined,
  // Ordinals tell repeats apart where a log has them. With no time either, equal lines can be two events.
  markOf: ({ ordinal, timestamp, payload }, text) =>
    ordinal === undefined && timestamp !== undefined && payload !== undefined ? hashOf(text) : undefined,
  wasConverted: (before, now) => before.paginated !== now.paginated,
  read: (thread, record, out) =>
    thread.id === "" ? readTitle(record, out) : readRecord(readingOf(thread, out), record),
});
