import { type Json, textOf } from "../json.ts";
import type { Output } from "../output.ts";
import { isLocalCommand } from "./commands.ts";
import { blocksOf, textsOf } from "./content.ts";
import type { LogState } from "./log-state.ts";
import { withoutContext } from "./markup.ts";
import { noticesIn, startsAsNotice } from "./notices.ts";
import { isScheduledPrompt } from "./schedules.ts";
import { kept, withNewest } from "./state.ts";
import { startTurn } from "./turns.ts";

/** From here on, what a running turn takes from the queue is logged again as an attachment. */
const ATTACHMENTS_SINCE = 2_001_090;
const MAX_QUEUED = 4;
const MAX_QUEUED_CHARS = 4096;

export function readQueueOperation(log: LogState, record: Json, out: Output): void {
  const content = textsOf(blocksOf(record.content)).join("\n\n");
  const notices = startsAsNotice(content) ? noticesIn(content) : [];
  const text = notices.length > 0 ? "" : withoutContext(content);
  switch (record.operation) {
    case "enqueue":
      for (const { report: _, ...receipt } of notices) out.say({ type: "noticeQueued", ...receipt });
      if (text === "" || isLocalCommand(text)) return;
      out.say({ type: "promptQueued", text, from: isScheduledPrompt(log, text) ? "schedule" : "person" });
      if (log.version > 0 && log.version < ATTACHMENTS_SINCE) {
        log.queued = withNewest(log.queued, kept(text, MAX_QUEUED_CHARS), MAX_QUEUED);
      }
      return;
    case "dequeue":
      // The item is pending until its own line appears, which can be after the running turn's end.
      log.queued?.shift();
      return;
    case "remove":
    case "popAll":
      for (const { job } of notices) if (job) out.say({ type: "unqueued", job });
      if (text !== "") out.say({ type: "unqueued", text });
      if (record.operation === "popAll") log.queued = undefined;
      if (content === "") removeOldest(log, out);
      return;
    default:
      out.say({ type: "unknown", record: `queue-operation/${textOf(record.operation)}` });
  }
}

/** Text that has been shown as a prompt must not be shown again when the next item is removed. */
export function forgetDelivered(log: LogState, out: Output): void {
  const shown = out.events.flatMap((event) => (event.type === "prompt" ? [kept(event.text, MAX_QUEUED_CHARS)] : []));
  const left = log.queued?.filter((text) => !shown.includes(text));
  log.queued = left?.length ? left : undefined;
}

function removeOldest(log: LogState, out: Output): void {
  log.removals = { at: out.at, count: log.removals?.at === out.at ? log.removals.count + 1 : 0 };
  const key = `removed:${out.at}:${log.removals.count}`;
  const text = log.queued?.shift();
  if (text === undefined || log.talk.turn === undefined) {
    out.say({ type: "unqueued", key });
    return;
  }
  startTurn({ session: log, talk: log.talk, out }, "prompt");
  out.say({ type: "prompt", key, text, from: "person" });
}
