import type { Cause } from "@wakeline/wire";
import { oneLine } from "./controls.ts";

const KINDS: Record<Cause["kind"], string> = {
  subagent: "Worker",
  subagent_step: "Worker's step",
  monitor: "Monitor",
  shell: "Background command",
  unknown: "Background task",
};

const STATUSES: Record<Cause["status"], string> = {
  completed: "finished",
  interim: "reported",
  stopped: "was stopped",
  killed: "was killed",
  failed: "failed",
};

/** A job's end in its notice's own words, or else in English. */
export const formatCause = ({ summary, kind, status }: Cause): string =>
  oneLine(summary ?? "") || `${KINDS[kind]} ${STATUSES[status]}`;

export const formatRun = (count: number): string =>
  count === 1 ? "Background task finished" : `${count} background tasks finished`;
