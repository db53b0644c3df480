import type { Event } from "@wakeline/wire";
import { type Json, listOf, objectOf, stringOf, textOf } from "../json.ts";
import { keyOf, pathOf } from "../keys.ts";
import { type LineState, type RecordFormat, readLine, startLines } from "../lines.ts";
import type { Output } from "../output.ts";
import { readAssistant, reportUsage } from "./assistant.ts";
import { blocksOf, textsOf } from "./content.ts";
import { fireSchedule, promptHash } from "./schedules.ts";
import { type Reading, versionNumber } from "./state.ts";
import type { StreamState } from "./stream-state.ts";
import {
  addWorker,
  deliverNotices,
  readingOf,
  readTaskEnded,
  readTaskStarted,
  readTaskUpdated,
  trackJob,
} from "./stream-tasks.ts";
import { noteRetry } from "./system.ts";
import { endTurn, startTurn } from "./turns.ts";
import { readUser } from "./user.ts";

const BOOKKEEPING = new Set<unknown>(
  `auth_status command_lifecycle control_cancel_request control_response keep_alive prompt_suggestion rate_limit_event
  tool_progress tool_use_summary system/background_tasks_changed system/compact_boundary system/files_persisted
  system/hook_progress system/hook_response system/hook_started system/session_state_changed system/status
  system/task_progress system/thinking_tokens`.split(/\s+/),
);

function readRecord(stream: StreamState, record: Json, out: Output): void {
  const type = record.type === "system" ? `system/${textOf(record.subtype)}` : textOf(record.type);
  if (type === "system/init") readInit(stream, record, out);
  if (type === "system/init" || BOOKKEEPING.has(type)) return;
  const main = readingOf(stream, stream.talk, out);
  if (type === "assistant" || type === "user") readMessageLine(stream, record, out);
  else if (type === "stream_event") readPartial(stream, record, out);
  else if (type === "result") readTurnResult(stream, main, record);
  else if (type === "control_request") readRequest(stream, objectOf(record.request), out);
  else if (type === "system/task_started") readTaskStarted(stream, record, out);
  else if (type === "system/task_updated") readTaskUpdated(stream, record);
  else if (type === "system/task_notification") readTaskEnded(stream, record, out);
  else if (type === "system/api_retry") noteRetry(main, record.attempt, record.error_status);
  else out.say({ type: "unknown", record: type || "untyped" });
}

/** Every turn opens with `init`. Only its `result` says what caused it, so that is told from what was pending. */
function readInit(stream: StreamState, record: Json, out: Output): void {
  const id = keyOf(stringOf(record.session_id) ?? stream.id);
  const version = stringOf(record.claude_code_version);
  if (id !== stream.id) {
    stream.id = id;
    stream.talk = { agent: id };
    stream.version = versionNumber(version ?? "");
    const cwd = pathOf(record.cwd);
    stream.cwd = cwd;
    out.say({ type: "agent", agent: id, program: "claude", observed: true, headless: true, version, cwd });
  }
  const reading = readingOf(stream, stream.talk, out);
  // `claude -p PROMPT` keeps its results back while a worker runs, so the next turn may be the first sign of an end.
  if (stream.replied) endTurn(reading, "finished");
  stream.replied = false;
  if (stream.talk.turn !== undefined) return;
  deliverNotices(stream, reading);
  if (stream.talk.turn !== undefined) return;
  const monitor = stream.jobs.findLast(({ kind, by }) => kind === "monitor" && by === undefined);
  if (stream.schedules?.some(({ dueAt }) => dueAt === undefined || dueAt <= out.at)) {
    startTurn(reading, "schedule");
    fireSchedule(reading, undefined);
  } else if (monitor) {
    // A monitor's tick has no line of its own.
    startTurn(reading, "notice");
    out.say({ type: "notice", job: monitor.job, status: "tick" });
  } else {
    startTurn(reading, "prompt");
    stream.prompted = true;
  }
}

function speakerOf(stream: StreamState, record: Json, out: Output) {
  const given = stringOf(record.parent_tool_use_id);
  if (given === undefined) return { talk: stream.talk, prompt: undefined };
  const call = keyOf(given);
  const known = stream.workers.find((worker) => worker.call === call);
  if (known) return known;
  // Older versions announce no task, so the call's id stands for it.
  const worker = addWorker(stream, call, call, out);
  const open = stream.calls.find(({ id }) => id === call);
  if (open) open.job = call;
  out.say({ type: "jobStarted", job: call, call, kind: "worker", worker: worker.talk.agent });
  return worker;
}

function readMessageLine(stream: StreamState, record: Json, out: Output): void {
  const { talk, prompt } = speakerOf(stream, record, out);
  const reading = readingOf(stream, talk, out);
  const blocks = blocksOf(objectOf(record.message).content);
  if (talk === stream.talk) stream.replied = record.type === "assistant" && blocks.at(-1)?.type === "text";
  if (record.type === "assistant") {
    if (talk.turn === undefined) deliverNotices(stream, reading);
    readAssistant(reading, record);
    return;
  }
  if (prompt !== undefined && prompt === promptHash(textsOf(blocks).join("\n"))) return;
  // A stream repeats the person's words only when asked to, so any other text is the harness's.
  readUser(reading, talk === stream.talk && record.isReplay !== true ? { ...record, isMeta: true } : record);
  for (const event of out.events) {
    if (event.type === "jobStarted" && event.kind === "shell") {
      trackJob(stream, { job: event.job, call: event.call, kind: event.kind, by: talk.job });
    }
  }
  // What has ended by the time of a tool's result goes to the model with it.
  if (talk.turn && blocks.some((block) => block.type === "tool_result")) deliverNotices(stream, reading);
}

function readPartial(stream: StreamState, record: Json, out: Output): void {
  const reading = readingOf(stream, speakerOf(stream, record, out).talk, out);
  const event = objectOf(record.event);
  const text = stringOf(objectOf(event.delta).text);
  if (text !== undefined) out.say({ type: "draft", text });
  if (reading.talk !== stream.talk) return;
  // A response's own lines are written before its output is counted.
  if (event.type === "message_delta" && stream.response) {
    reportUsage(reading, { ...stream.response, usage: event.usage });
  } else if (event.type === "message_start") {
    const [id, model] = [objectOf(event.message).id, objectOf(event.message).model].map(stringOf);
    stream.response = id && model ? { id: keyOf(id), model: keyOf(model) } : undefined;
  }
}

function readRequest(stream: StreamState, request: Json, out: Output): void {
  // A question is known from its call already.
  if (request.subtype !== "can_use_tool" || request.tool_name === "AskUserQuestion") return;
  const agent = stream.workers.find(({ talk }) => talk.job === request.agent_id)?.talk.agent;
  out.say({ type: "inputNeeded", agent, need: "permission", call: stringOf(request.tool_use_id) });
}

function readTurnResult(stream: StreamState, reading: Reading, record: Json): void {
  const { prompted } = stream;
  stream.prompted = false;
  if (stream.talk.turn === undefined) return;
  const origin = objectOf(record.origin).kind ?? "human";
  if (origin === "human" && !prompted) startTurn(reading, "prompt");
  const error = stringOf(record.result) ?? stringOf(listOf(record.errors)[0]) ?? stringOf(record.subtype);
  if (textOf(record.terminal_reason).startsWith("aborted")) endTurn(reading, "interrupted");
  else if (record.is_error === true || textOf(record.subtype).startsWith("error")) endTurn(reading, "failed", error);
  else endTurn(reading, "finished");
}

const format: RecordFormat<StreamState & { now: number }> = {
  isRecord: (value) => "session_id" in value,
  idOf: (record) => stringOf(record.uuid),
  read(stream, record, out) {
    // Only some lines have a time, and one clock must order them all.
    out.at = stream.now;
    readRecord(stream, record, out);
  },
};

type State = LineState<StreamState & { now: number }>;

/** Reads the output of `claude -p --output-format stream-json --verbose`. `now` is when the line came. */
export const claudeStreamReader = {
  start: (): State =>
    startLines({
      id: "",
      version: 0,
      streamed: true,
      now: 0,
      talk: { agent: "" },
      calls: [],
      workers: [],
      jobs: [],
      notices: [],
    }),
  read(state: State, line: string, now: number): { state: State; events: Event[] } {
    state.at = Math.floor(now);
    state.own.now = state.at;
    return { state, events: readLine(format, state, line) };
  },
};
