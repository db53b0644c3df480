import { integerOf, type Json, objectOf, stringOf, textOf } from "../json.ts";
import { tagged } from "./content.ts";
import { idOf, type Reading } from "./thread.ts";
import { shortName } from "./workers.ts";

/** A copy is written in one go, so a longer pause ends it. */
const COPY_PAUSE_MS = 1000;
const TIME_ORDERED_ID = /^[0-9a-f]{8}-[0-9a-f]{4}-7/;

/** Only the first describes this thread. A later one with another id heads history copied from that thread. */
export function readSessionMeta(reading: Reading, meta: Json): void {
  const { thread } = reading;
  if (thread.begun) {
    if (meta.id !== thread.id && !thread.marked) thread.copy ??= { at: reading.at };
    return;
  }
  const source = objectOf(meta.source);
  const spawn = objectOf(objectOf(source.subagent).thread_spawn);
  const parent = idOf(meta.parent_thread_id ?? spawn.parent_thread_id);
  const cwd = stringOf(meta.cwd);
  thread.begun = true;
  thread.paginated = meta.history_mode === "paginated" || undefined;
  thread.delegated = Boolean(parent ?? source.subagent ?? source.internal) || undefined;
  // The oldest logs name their folder in a later message.
  if (cwd === undefined && meta.originator === undefined) return;
  thread.placed = cwd !== undefined;
  reading.say({
    type: "agent",
    program: "codex",
    observed: true,
    version: stringOf(meta.cli_version),
    cwd,
    branch: stringOf(objectOf(meta.git).branch),
    headless: meta.source === "exec" || undefined,
    parent,
    job: parent && thread.id,
  });
  const title = stringOf(
    meta.agent_path ?? spawn.agent_path ?? meta.agent_nickname ?? spawn.agent_nickname ?? source.subagent,
  );
  if (title) reading.say({ type: "title", by: "agent", title: shortName(title) });
  readOrigin(reading, meta);
}

function readOrigin(reading: Reading, meta: Json): void {
  const { thread } = reading;
  const source = idOf(meta.forked_from_id);
  // A migrated worker has this ordinal past its own history, so it counts only in a thread that has a source.
  if (meta.history_base) thread.total = "inherited";
  else if (source) thread.copy = { until: integerOf(meta.subagent_history_start_ordinal), at: reading.at };
  if (thread.rollout) reading.say({ type: "note", note: "info", text: "Rewound to an earlier prompt" });
  else if (source && !thread.delegated) reading.say({ type: "note", note: "info", text: `Forked from ${source}` });
}

/** Whether a record is another thread's history, which is shown and counted where it was first written. */
export function isCopied({ thread, at }: Reading, ordinal: unknown, payload: Json): boolean {
  const { copy } = thread;
  if (copy === undefined) return false;
  const turn = payload.type === "task_started" ? textOf(payload.turn_id) : "";
  const ownTurn =
    TIME_ORDERED_ID.test(turn) && TIME_ORDERED_ID.test(thread.id) && turn.slice(0, 13) >= thread.id.slice(0, 13);
  const past = copy.until === undefined ? at - copy.at > COPY_PAUSE_MS : (integerOf(ordinal) ?? 0) >= copy.until;
  copy.at = Math.max(copy.at, at);
  if (ownTurn || past) thread.copy = undefined;
  return thread.copy !== undefined;
}

/** Describes a thread whose first line did not say where it works. */
export function place(reading: Reading, cwd: string | undefined): void {
  if (reading.thread.placed || cwd === undefined) return;
  reading.thread.placed = true;
  reading.say({ type: "agent", program: "codex", observed: true, cwd });
}

export function placeFromContext(reading: Reading, texts: string[]): void {
  if (reading.thread.placed) return;
  const context = tagged(texts.join("\n"), "environment_context") ?? "";
  place(reading, tagged(context, "cwd") ?? /^Current working directory: (.+)/m.exec(context)?.[1]);
}

export function readTurnContext(reading: Reading, context: Json): void {
  reading.thread.model = idOf(context.model) ?? reading.thread.model;
  place(reading, stringOf(context.cwd));
}
