import type { FactOf } from "./facts.ts";
import { findAgent, holds, rootOf } from "./family.ts";
import { receive, wasQueued } from "./jobs.ts";
import { disarm } from "./rounds.ts";
import type { Agent, Job, ProjectState, Queued, Run } from "./state.ts";

/** How long something may wait, while no turn runs, before it counts as dropped. */
const QUEUE_GRACE = 20_000;
/** How far apart a hook's and a log's reports of one submission can be. */
const SAME_SUBMISSION = 5000;
const TAKEN_KEPT = 4;
/** The oldest gives way: one waiting item holds a round as well as many. */
const QUEUE_KEPT = 100;

export const queueGraceEdge = (agent: Agent, since: number): number | undefined =>
  agent.turn ? undefined : Math.max(since, agent.restingSince ?? 0) + QUEUE_GRACE + 1;

/** A wake-up that is due waits like anything queued. */
export function overdueEdge({ agent, dueAt, tracked }: Job, state: ProjectState): number | undefined {
  if (dueAt === undefined || !tracked) return undefined;
  const owner = findAgent(state, agent);
  return owner && queueGraceEdge(owner, dueAt);
}

function enqueue(agent: Agent, item: Queued): void {
  agent.queue = [...agent.queue.slice(1 - QUEUE_KEPT), item];
}

function take(agent: Agent, items: (Queued | undefined)[]): void {
  agent.queue = agent.queue.filter((item) => !items.includes(item));
}

function remember(agent: Agent, text: string | undefined, at: number): void {
  if (text !== undefined) agent.taken = [...agent.taken.slice(1 - TAKEN_KEPT), { text, at }];
}

const justTaken = (agent: Agent, text: string, at: number) =>
  agent.taken.some((taken) => taken.text === text && at - taken.at <= SAME_SUBMISSION);

export function queuePrompt({ state }: Run, agent: Agent, { text, from }: FactOf<"promptQueued">): void {
  const repeat = agent.queue.some((item) => item.text === text) || justTaken(agent, text, state.clock);
  if (!repeat) enqueue(agent, { kind: from, since: state.clock, text });
}

/** A prompt may join several submissions, or be a command's expansion that looks like none of them. */
export function takePrompt({ state }: Run, agent: Agent, { text }: FactOf<"prompted">): void {
  const prompts = agent.queue.filter((item) => item.kind !== "notice");
  const lines = `\n${text}\n`;
  const same = prompts.filter((item) => lines.includes(`\n${item.text}\n`));
  take(agent, same.length > 0 || justTaken(agent, text, state.clock) ? same : [prompts[0]]);
  remember(agent, text, state.clock);
}

export function unqueue({ state }: Run, agent: Agent, { job, text }: FactOf<"unqueued">): void {
  const item = agent.queue.find((item) => {
    if (job !== undefined) return item.job === job;
    return text === undefined ? item.kind === "person" : item.text === text;
  });
  take(agent, [item]);
  remember(agent, item?.text, state.clock);
}

const stoppedBy = (job: Job | undefined, { status }: FactOf<"notice" | "noticeQueued">) =>
  job && holds(job) && (status === "killed" || status === "stopped") ? job.agent : undefined;

export function queueNotice(run: Run, agent: Agent, fact: FactOf<"noticeQueued">, at: number): void {
  const job = receive(run, fact, at);
  // With no round to hold, as when quitting kills a dev server, it would only make the project look busy.
  if (!run.state.round) return;
  enqueue(agent, { kind: "notice", since: run.state.clock, job: fact.job ?? fact.call, stopped: stoppedBy(job, fact) });
}

export function takeNotice(run: Run, agent: Agent, fact: FactOf<"notice">, at: number): void {
  const id = fact.job ?? fact.call;
  const waiting = agent.queue.filter((item) => item.kind === "notice" && item.job === id);
  take(agent, waiting);
  const applied = wasQueued(run.state, fact) || waiting.length > 0;
  const stopped = applied ? waiting.find((item) => item.stopped)?.stopped : stoppedBy(receive(run, fact, at), fact);
  if (!agent.turn) dropped(run, stopped);
}

/** A job that was stopped, with no turn to hear of it, was stopped by the person. */
function dropped({ state }: Run, stopped: string | undefined): void {
  const owner = findAgent(state, stopped);
  if (owner && !owner.turn) disarm(state, rootOf(state, owner), "interrupted", "job-stopped");
}

export const dropOldest = (run: Run, agent: Agent): void => dropped(run, agent.queue.shift()?.stopped);
