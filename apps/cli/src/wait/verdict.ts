import type { AgentSummary, Outcome, ProjectCard, Status } from "@wakeline/wire";

export type Ending = Outcome | "needs-input";

const isOutcome = (status: Status): status is Outcome =>
  status === "finished" || status === "failed" || status === "interrupted";

export interface Question {
  /** When the command started, on the service's clock. */
  readonly startedAt: number;
  /** Only what happens after that counts. */
  readonly next: boolean;
}

/** How the wait ends, if this card ends it. */
export function projectEnding(card: ProjectCard, { startedAt, next }: Question): Ending | undefined {
  if (card.catchingUp) return undefined;
  // The round counts even if another has begun since.
  if (card.lastRound && card.lastRound.endedAt > startedAt) return card.lastRound.outcome;
  // An offline machine may have begun new work.
  if (card.offlineSince !== undefined) return undefined;
  if (card.status === "needs-input") {
    return !next || card.waitsOn.some(({ kind, since }) => kind === "input" && since > startedAt)
      ? card.status
      : undefined;
  }
  return !next && isOutcome(card.status) ? card.status : undefined;
}

/** The same for one agent, whose own jobs and workers must have ended too. */
export function agentEnding(agent: AgentSummary, card: ProjectCard, { startedAt, next }: Question): Ending | undefined {
  if (card.catchingUp || card.offlineSince !== undefined) return undefined;
  const family = new Set([agent.id]);
  // A set's loop also visits what is added to it.
  for (const member of family) for (const { id, parent } of card.agents) if (parent === member) family.add(id);
  const work = card.waitsOn.filter((each) => family.has(each.agent));
  if (work.some(({ kind, since }) => kind === "input" && (!next || since > startedAt))) return "needs-input";
  if (work.length > 0 || !isOutcome(agent.status) || (next && agent.activeAt <= startedAt)) return undefined;
  // A round that waits on nothing is settling, and the agent may yet take another turn.
  return card.status === "working" && card.waitsOn.length === 0 ? undefined : agent.status;
}
