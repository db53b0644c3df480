import { detailOf, oneLine } from "../call-text.ts";
import { integerOf, type Json, objectOf, stringOf, textOf } from "../json.ts";
import { readCommand } from "./commands.ts";
import { blocksOf } from "./content.ts";
import type { LogState } from "./log-state.ts";
import { withoutColours } from "./markup.ts";
import { fireSchedule } from "./schedules.ts";
import type { Reading } from "./state.ts";
import { endTurn, lastWords } from "./turns.ts";
import { readMessage } from "./user.ts";

/** A compaction is drawn from the summary that follows its boundary. */
const BOOKKEEPING = new Set<unknown>([
  "compact_boundary",
  "microcompact_boundary",
  "api_metrics",
  "bridge_status",
  "file_snapshot",
  "memory_saved",
  "thinking",
]);
const TOLD = new Set<unknown>([undefined, "informational", "away_summary", "model_fallback", "permission_retry"]);
/** Version 1.0 logs each hook's start and success as a message. */
const HOOK_PROGRESS = /^Running \w+(?::\S+)?\.\.\.$|\] completed successfully/;

function note({ out }: Reading, kind: "hook" | "info" | "error", label: string, words: unknown): void {
  const text = [label, withoutColours(textOf(words)).trim()].filter(Boolean).join(": ");
  if (text !== "") out.say({ type: "note", note: kind, text: oneLine(text), detail: detailOf(text) });
}

export function noteRetry(reading: Reading, attempt: unknown, status: unknown): void {
  const code = integerOf(status);
  if (attempt === 1) note(reading, "info", `API error${code === undefined ? "" : ` ${code}`}, retrying`, "");
}

export function readSystem(log: LogState, reading: Reading, record: Json): void {
  const { talk, out } = reading;
  switch (record.subtype) {
    case "turn_duration":
      endTurn(reading, "finished");
      break;
    case "stop_hook_summary":
      if (!log.blocked && !log.marksEnds) endTurn(reading, "finished");
      log.hasStopHook = true;
      log.blocked = undefined;
      break;
    case "local_command": {
      const text = textOf(record.content).trim();
      const id = stringOf(record.uuid) ?? `${out.at}`;
      if (!readCommand(reading, { text, id, startsTurn: false })) note(reading, "info", "", text);
      break;
    }
    case "scheduled_task_fire":
      fireSchedule(reading, record.taskId);
      if (talk.turn !== "open") log.next = "schedule";
      break;
    case "api_error":
      noteRetry(reading, record.retryAttempt, objectOf(record.error).status);
      break;
    case "agents_killed":
      note(reading, "info", "All background agents were stopped", "");
      break;
    default:
      if (TOLD.has(record.subtype)) {
        const text = withoutColours(textOf(record.content));
        if (!HOOK_PROGRESS.test(text)) note(reading, record.level === "error" ? "error" : "info", "", text);
      } else if (!BOOKKEEPING.has(record.subtype)) {
        out.say({ type: "unknown", record: `system/${textOf(record.subtype)}` });
      }
  }
}

/** Attachments are context for the model, in dozens of kinds. These few are news to a reader. */
export function readAttachment(reading: Reading, record: Json): void {
  const attachment = objectOf(record.attachment);
  const hook = `${textOf(attachment.hookName)} hook`.trim();
  switch (attachment.type) {
    case "queued_command": {
      const kind = attachment.commandMode === "task-notification" ? "task-notification" : undefined;
      const message = { uuid: record.uuid, isMeta: attachment.isMeta, origin: attachment.origin ?? { kind } };
      // Only a running turn takes an item in, so text before it was not the turn's last.
      if (reading.talk.turn === "closing") reading.talk.turn = "open";
      readMessage(reading, message, blocksOf(attachment.prompt));
      break;
    }
    case "goal_status":
      if (attachment.met === true) note(reading, "info", "Goal met", "");
      else if (attachment.failed === true) note(reading, "info", "Goal given up", attachment.reason);
      break;
    case "hook_non_blocking_error":
      note(reading, "hook", `${hook} failed`, attachment.stderr);
      break;
    case "hook_system_message":
      note(reading, "hook", hook, attachment.content);
      break;
    case "hook_stopped_continuation":
      note(reading, "hook", `${hook} stopped the turn`, attachment.message);
      lastWords(reading, false);
      break;
    case "max_turns_reached":
      note(reading, "info", "Stopped at the limit on turns", "");
      if (reading.talk.job === undefined) endTurn(reading, "interrupted");
      break;
  }
}
