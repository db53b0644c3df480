import { instantOf, type Json, stringOf } from "../json.ts";
import { hashOf, keyOf } from "../keys.ts";
import { type OpenCall, type Reading, type Schedule, type Session, withNewest } from "./state.ts";

const MAX_SCHEDULES = 16;
/** A wake-up's time is rounded to the minute when it is set. */
const EARLY_FIRE_MS = 60_000;

export const promptHash = (text: string): string => hashOf(text.trim());

export const isScheduledPrompt = ({ schedules }: Session, text: string): boolean =>
  schedules?.some((schedule) => schedule.prompt === promptHash(text)) ?? false;

function endSchedules(reading: Reading, status: "completed" | "stopped", ends: (schedule: Schedule) => boolean): void {
  const { session, out } = reading;
  for (const { job } of session.schedules?.filter(ends) ?? []) out.say({ type: "jobEnded", job, status });
  const left = session.schedules?.filter((schedule) => !ends(schedule));
  session.schedules = left?.length ? left : undefined;
}

/** A session has one wake-up: setting another replaces it. */
export function setWakeup(reading: Reading, call: OpenCall, details: Json, output: string): void {
  const { session, out } = reading;
  endSchedules(reading, "stopped", (schedule) => schedule.dueAt !== undefined);
  const seconds = /\(in (\d{1,7})s\)/.exec(output)?.[1];
  const dueAt = instantOf(details.scheduledFor ?? (seconds && out.at + Number(seconds) * 1000));
  if (!dueAt) return;
  out.say({ type: "jobStarted", job: call.id, call: call.id, kind: "wakeup", description: call.description, dueAt });
  session.schedules = withNewest(session.schedules, { job: call.id, prompt: call.prompt, dueAt }, MAX_SCHEDULES);
}

/** A cron entry is never waited for: its time is in a zone that the log does not name. */
export function addCron({ session, out }: Reading, call: OpenCall, details: Json, output: string): void {
  const job = keyOf(stringOf(details.id) ?? /\b(?:job|task) (\w+)/.exec(output)?.[1] ?? call.id);
  const recurring = details.recurring !== false && !/^Scheduled one-shot/.test(output);
  out.say({ type: "jobStarted", job, call: call.id, kind: "wakeup", description: call.description, untracked: true });
  session.schedules = withNewest(session.schedules, { job, prompt: call.prompt, recurring }, MAX_SCHEDULES);
}

export function deleteCron(reading: Reading, call: OpenCall): void {
  const known = reading.session.schedules?.some((schedule) => schedule.job === call.target);
  if (known) endSchedules(reading, "stopped", (schedule) => schedule.job === call.target);
  else if (call.target) reading.out.say({ type: "jobEnded", job: call.target, status: "stopped" });
}

/** A wake-up fires under an id that its call was never told, so it is known by its time. */
export function fireSchedule(reading: Reading, id: unknown): void {
  const cron = reading.session.schedules?.find((schedule) => schedule.job === id);
  const due = ({ dueAt }: Schedule) => dueAt !== undefined && reading.out.at >= dueAt - EARLY_FIRE_MS;
  endSchedules(reading, "completed", (schedule) => (cron ? schedule === cron && !cron.recurring : due(schedule)));
}
