import type { Fact } from "@wakeline/rules";
import type { Draft } from "../commit/draft.ts";
import type { Project } from "./project.ts";
import type { WaitingFact } from "./waiting.ts";

/**
 * A stream that starts a turn in a project at rest, whose host is off, speaks for that project until its next log line.
 * Where the host left work open or a sweep half sent, only the host can say how that ended.
 */
export function handedToStream(draft: Draft, project: Project, facts: readonly Fact[]): Project {
  const { round } = project.state;
  const atWork = round !== undefined && round.quietSince === undefined;
  if (!project.fromLogs || atWork || !facts.some(({ type }) => type === "turnStarted")) return project;
  if (draft.lookup.machine(project.machine)?.offlineSince === undefined) return project;
  if (project.behind) {
    const waiting: WaitingFact[] = draft.takeWaiting(project.id);
    draft.addWaiting(project.id, waiting);
    if (waiting.some(({ aside }) => !aside)) return project;
  }
  return { ...project, fromLogs: false };
}
