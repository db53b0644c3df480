import type { JobKind } from "@wakeline/wire";
import { detailOf, oneLine } from "../call-text.ts";
import { type Json, lookUp, objectOf, stringOf, textOf } from "../json.ts";
import { keyOf } from "../keys.ts";
import type { Output } from "../output.ts";
import { endStatus } from "./notices.ts";
import { workerKey } from "./paths.ts";
import { promptHash } from "./schedules.ts";
import { type Reading, type Talk, withNewest } from "./state.ts";
import type { StreamState, StreamWorker } from "./stream-state.ts";
import { briefWorker, endTurn, startTurn } from "./turns.ts";

const MAX_LIVE = 256;

const KINDS: Record<string, JobKind> = {
  local_bash: "shell",
  local_agent: "worker",
  remote_agent: "workflow",
  local_workflow: "workflow",
  monitor_mcp: "monitor",
};

export function readingOf(stream: StreamState, talk: Talk, out: Output): Reading {
  out.agent = talk.agent;
  return { session: stream, talk, out };
}

const talkOf = (stream: StreamState, job: string | undefined): Talk =>
  stream.workers.find(({ talk }) => talk.job === job)?.talk ?? stream.talk;

/** Describes a worker and links it to its call. */
export function addWorker(stream: StreamState, job: string, call: string | undefined, out: Output): StreamWorker {
  const open = stream.calls.find(({ id }) => id === call);
  const agent = workerKey(stream.id, job);
  const parent = talkOf(stream, open?.by).agent;
  out.say({ type: "agent", agent, program: "claude", observed: true, headless: true, parent, job, call });
  if (open?.description) out.say({ type: "title", agent, title: open.description, by: "agent" });
  const worker = { talk: { agent, job }, call };
  stream.workers = withNewest(stream.workers, worker, MAX_LIVE);
  return worker;
}

export function readTaskStarted(stream: StreamState, record: Json, out: Output): void {
  const job = keyOf(textOf(record.task_id));
  const given = stringOf(record.tool_use_id);
  const call = given && keyOf(given);
  const open = stream.calls.find(({ id }) => id === call);
  const kind = open?.tool === "Monitor" ? "monitor" : (lookUp(KINDS, record.task_type) ?? "shell");
  // A slow foreground command is announced too. Its result says so if it is moved to the background.
  const background = record.is_backgrounded !== false;
  if (record.ambient === true || (!background && kind !== "worker")) return;
  const known = stream.workers.find(({ talk }) => talk.job === job);
  const worker = kind === "worker" ? (known ?? addWorker(stream, job, call, out)) : undefined;
  const by = open?.by ?? stringOf(record.parent_task_id);
  out.agent = talkOf(stream, by).agent;
  out.say({
    type: "jobStarted",
    job,
    call,
    kind,
    command: open?.command,
    description: stringOf(record.description) ?? open?.description,
    untracked: open?.persistent || record.task_type === "in_process_teammate" || undefined,
    worker: worker?.talk.agent,
  });
  if (open) open.job = job;
  if (background) trackJob(stream, { job, call, kind, by });
  const prompt = stringOf(record.prompt);
  if (worker === undefined) return;
  const reading = readingOf(stream, worker.talk, out);
  if (!known && prompt !== undefined) {
    worker.prompt = promptHash(prompt);
    briefWorker(reading, { text: prompt, from: "agent" });
  }
  deliverNotices(stream, reading);
  if (worker.talk.turn === undefined) startTurn(reading, "parent");
}

export function trackJob(stream: StreamState, live: StreamState["jobs"][number]): void {
  const others = stream.jobs.filter(({ job }) => job !== live.job);
  stream.jobs = withNewest(others, live, MAX_LIVE);
}

/** A foreground worker that is moved to the background will end with a notice. */
export function readTaskUpdated(stream: StreamState, record: Json): void {
  const worker = stream.workers.find(({ talk }) => talk.job === record.task_id);
  if (worker?.talk.job === undefined || objectOf(record.patch).is_backgrounded !== true) return;
  trackJob(stream, { job: worker.talk.job, call: worker.call, kind: "worker" });
}

export function readTaskEnded(stream: StreamState, record: Json, out: Output): void {
  const job = keyOf(textOf(record.task_id));
  const ended = endStatus(record.status) ?? "completed";
  const worker = stream.workers.find(({ talk }) => talk.job === job);
  if (worker) {
    const outcome = ended === "completed" ? "finished" : ended === "failed" ? "failed" : "interrupted";
    endTurn(readingOf(stream, worker.talk, out), outcome);
  }
  const live = stream.jobs.find((other) => other.job === job);
  if (live === undefined) return;
  // The stream has no word for an interim stop: it is one when the worker still has work of its own.
  const waits = stream.jobs.some(({ by }) => by === job) || stream.notices.some(({ to }) => to === job);
  const status = ended === "completed" && waits ? "interim" : ended;
  if (status !== "interim") stream.jobs = stream.jobs.filter((other) => other !== live);
  // A worker's summary here is its whole last reply.
  const words = textOf(record.summary);
  const receipt = { job, call: live.call, status, summary: oneLine(words) || undefined };
  const owner = talkOf(stream, live.by);
  out.say({ type: "noticeQueued", agent: owner.agent, ...receipt });
  stream.notices = withNewest(stream.notices, { ...receipt, report: detailOf(words), to: owner.job }, MAX_LIVE);
}

/** Hands an agent the ends that wait for it, in a turn of their own if it has none open. */
export function deliverNotices(stream: StreamState, reading: Reading): void {
  const { talk, out } = reading;
  const due = stream.notices.filter(({ to }) => to === talk.job);
  if (due.length === 0) return;
  stream.notices = stream.notices.filter(({ to }) => to !== talk.job);
  if (talk.turn === undefined) startTurn(reading, "notice");
  for (const { to: _, ...notice } of due) out.say({ type: "notice", ...notice });
}
