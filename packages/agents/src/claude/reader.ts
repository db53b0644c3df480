import { type Json, objectOf, stringOf, textOf } from "../json.ts";
import { hashOf } from "../keys.ts";
import { lineReader } from "../lines.ts";
import type { Output } from "../output.ts";
import { readAssistant, reportUsage } from "./assistant.ts";
import { isBulk } from "./bulk.ts";
import { describe, keepSummary, readTitle, startLog, titleFromSummary } from "./describe.ts";
import type { LogState } from "./log-state.ts";
import { identify } from "./paths.ts";
import { forgetDelivered, readQueueOperation } from "./queue.ts";
import { dropEndedSidechains, sidechainOf } from "./sidechains.ts";
import { readAttachment, readSystem } from "./system.ts";
import { isStopFeedback, readUser } from "./user.ts";

const BOOKKEEPING = new Set<unknown>(
  `agent-color agent-name agent-setting api-request api-request-blob api-request-route api-request-shape atis-latch
  attribution-snapshot bridge-session call-started content-replacement cost-state declined-call file-history-delta
  file-history-snapshot fork-context-ref last-prompt mode permission-mode pr-link progress speculation-accept tag
  task-summary tools-used worktree-state`.split(/\s+/),
);

function readRecord(log: LogState, record: Json, out: Output): void {
  if (log.meta && objectOf(record.message).content === "Warmup") log.aside = true;
  if (log.aside) {
    readSideRequest(log, record, out);
    return;
  }
  switch (record.type) {
    case "user":
    case "assistant":
    case "system":
    case "attachment":
      readConversation(log, record, out);
      break;
    case "queue-operation":
      readQueueOperation(log, record, out);
      break;
    case "ai-title":
      readTitle(log, record.aiTitle, "agent", out);
      break;
    case "custom-title":
      readTitle(log, record.customTitle, "person", out);
      break;
    case "summary":
      keepSummary(log, record);
      break;
    default:
      if (!BOOKKEEPING.has(record.type)) out.say({ type: "unknown", record: textOf(record.type) || "untyped" });
  }
}

/** Its agent has no prompt and no turn, and so is never listed. */
function readSideRequest(log: LogState, record: Json, out: Output): void {
  if (record.message === undefined) return;
  describe(log, record, out);
  out.agent = log.id;
  reportUsage({ session: log, talk: log.talk, out }, objectOf(record.message));
}

function readConversation(log: LogState, record: Json, out: Output): void {
  describe(log, record, out);
  titleFromSummary(log, record, out);
  const inline = record.isSidechain === true && log.talk.job === undefined;
  const talk = inline ? sidechainOf(log, record, out) : log.talk;
  const reading = { session: log, talk, out };
  out.agent = talk.agent;
  if (record.type === "assistant") readAssistant(reading, record);
  else if (record.type === "system") readSystem(log, reading, record);
  else if (record.type === "attachment") readAttachment(reading, record);
  else readUser(reading, record);
  if (inline) return;
  if (record.type === "assistant") log.blocked = undefined;
  else if (record.type === "user" && isStopFeedback(record)) log.blocked = true;
  if (log.queued) forgetDelivered(log, out);
  if (log.sidechains) dropEndedSidechains(log);
}

export const claudeReader = lineReader<LogState>({
  program: "claude",
  places: ["projects"],
  identify,
  start: startLog,
  skips: isBulk,
  isRecord: (value) => typeof value.type === "string" && ("sessionId" in value || "messageId" in value),
  idOf: (record) => stringOf(record.uuid),
  markOf({ uuid, operation }, text) {
    if (typeof uuid === "string") return hashOf(uuid) + text.length;
    return operation === "enqueue" ? hashOf(text) : undefined;
  },
  read: readRecord,
});
