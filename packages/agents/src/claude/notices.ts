import type { EventOf, JobStatus } from "@wakeline/wire";
import { lookUp } from "../json.ts";
import { tagged, unescaped } from "./markup.ts";

export type Notice = Pick<EventOf<"notice">, "job" | "call" | "status" | "summary" | "report">;

const STARTS_AS_NOTICE = /^\s*(?:<(?:task|bash|agent)-notification>|\[SYSTEM NOTIFICATION)/;
const OPENING = /<(task|bash|agent)-notification>/g;
const JOB_ID = /<(?:task|shell|agent)-id>([^<]+)</g;
const INTERIM = /is waiting on its own background work|may be interim/;

const ENDS: Record<string, JobStatus> = {
  completed: "completed",
  failed: "failed",
  error: "failed",
  killed: "killed",
  stopped: "stopped",
  cancelled: "stopped",
};

/** Gives nothing for a status, such as `running`, that is no end. */
export const endStatus = (status: unknown): JobStatus | undefined => lookUp(ENDS, status);

export const startsAsNotice = (text: string): boolean => STARTS_AS_NOTICE.test(text);

/** Several notices can share a message, and one notice can name several jobs. */
export function noticesIn(text: string): Notice[] {
  const notices: Notice[] = [];
  OPENING.lastIndex = 0;
  for (let opening = OPENING.exec(text); opening; opening = OPENING.exec(text)) {
    const close = text.indexOf(`</${opening[1]}-notification>`, opening.index);
    const end = close < 0 ? text.length : close;
    for (const notice of readNotice(text.slice(opening.index, end))) notices.push(notice);
    OPENING.lastIndex = end;
  }
  return notices;
}

function readNotice(text: string): Notice[] {
  // A report is the job's own text, so no field is looked for in it.
  const body = /<(result|event)>/.exec(text);
  const head = text.slice(0, body?.index);
  const close = body ? text.lastIndexOf(`</${body[1]}>`) : -1;
  const report = body ? text.slice(body.index + body[0].length, close < body.index ? undefined : close).trim() : "";
  const summary = tagged(head, "summary") ?? "";
  const stated = tagged(head, "status")?.trim();
  let status = endStatus(stated) ?? "completed";
  if (stated === undefined && !report.startsWith("[Monitor expired")) status = "tick";
  else if (status !== "failed" && INTERIM.test(`${summary} ${tagged(head, "note") ?? ""}`)) status = "interim";
  const shared = { status, summary: unescaped(summary) || undefined, report: unescaped(report) || undefined };
  const jobs = Array.from(head.matchAll(JOB_ID), (match) => match[1]?.trim());
  if (jobs.length > 1) return jobs.map((job) => ({ job, ...shared }));
  return [{ job: jobs[0], call: tagged(head, "tool-use-id")?.trim() || undefined, ...shared }];
}
