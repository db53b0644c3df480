import type { Outcome } from "@wakeline/wire";
import type { FactOf } from "./facts.ts";
import { closeTurn, familyOf, findAgent, rootOf, touch } from "./family.ts";
import { endLooseWorkers, receiveTurnEnd, resumeJobOf } from "./jobs.ts";
import { disarm, openRound, raise } from "./rounds.ts";
import type { Agent, Run } from "./state.ts";

export const STARTING_GRACE = 5 * 60_000;
/** Text in the middle of a turn is followed by more well within this. */
export const TURN_END_GRACE = 2 * 60_000;

const JOB_STATUSES = { finished: "completed", failed: "failed", interrupted: "stopped" } as const;

export const startingGraceEdge = (agent: Pick<Agent, "startingAt" | "queue">): number | undefined =>
  agent.startingAt === undefined || agent.queue.length > 0 ? undefined : agent.startingAt + STARTING_GRACE + 1;

export const turnEndGraceEdge = ({ turn }: Agent): number | undefined =>
  turn?.closingAt === undefined ? undefined : turn.closingAt + TURN_END_GRACE + 1;

/** A worker's job stays open: its log may only be missing, and its receipt will tell. */
export function neverStarted({ state }: Run, agent: Agent): void {
  agent.startingAt = undefined;
  if (agent.parent === undefined) disarm(state, agent, "failed", "error");
  else agent.outcome = "failed";
}

function openTurn(run: Run, agent: Agent): void {
  agent.turn = { since: agent.turn?.since ?? run.state.clock };
  agent.startingAt = undefined;
  touch(run.state, agent, run.state.clock);
}

export function startTurn(run: Run, agent: Agent, { by }: FactOf<"turnStarted">, at: number): void {
  const { state } = run;
  if (agent.parent !== undefined) {
    // Its parent's log may have been read first, receipt and all.
    if (at < (agent.receiptAt ?? 0)) return;
    agent.outcome = undefined;
    resumeJobOf(run, agent);
  }
  openTurn(run, agent);
  if (agent.parent !== undefined || (by !== "prompt" && by !== "goal")) return;

  const round = openRound(state);
  round.headless = (round.headless ?? true) && agent.headless === true;
  round.promptedAt ??= state.clock;
  round.turnEndedAt = undefined;
  agent.armed = true;
  agent.outcome = agent.input = undefined;
  state.seenRound = state.lastRound?.number ?? 0;
  for (const other of state.agents) if (other !== agent) other.overtakenAt ??= state.clock;
}

export function endTurn(run: Run, agent: Agent, outcome: Outcome, error?: string): void {
  const { state } = run;
  if (!agent.turn && agent.startingAt === undefined && (outcome === "finished" || !agent.armed)) return;
  closeTurn(agent, state.clock);
  touch(state, agent, state.clock);
  if (outcome === "interrupted") endLooseWorkers(state, agent.key, "stopped");

  if (agent.parent !== undefined) {
    agent.outcome = outcome;
    const job = receiveTurnEnd(run, agent, JOB_STATUSES[outcome], error);
    const root = rootOf(state, agent);
    const unattended = !root.turn && !findAgent(state, agent.parent)?.turn;
    if (job && outcome === "interrupted" && unattended) disarm(state, root, "interrupted", "interrupt");
    return;
  }

  const round = openRound(state);
  round.lastAgent = agent.key;
  // A stream does not show its prompts, so nothing else takes a hook's report of one.
  if (agent.headless && agent.taken.length === 0) agent.queue = agent.queue.filter(({ kind }) => kind !== "person");
  if (agent.armed) round.turnEndedAt ??= state.clock;
  // Background turns that go on failing after a failure are the same news.
  const news = agent.armed || (agent.outcome !== "failed" && state.lastRound?.outcome !== "failed");
  if (outcome === "failed" && news) raise(run, "failed", { agent: agent.key, error });
  if (outcome === "finished") agent.outcome ??= outcome;
  else disarm(state, agent, outcome, outcome === "failed" ? "error" : "interrupt");
}

export function noteActivity(run: Run, agent: Agent, { lasts, results }: FactOf<"activity">, at: number): void {
  // The log's turn goes on, though a grace or the registry had ended it. It is no longer armed.
  const resumed = agent.parent === undefined && at > (agent.restingSince ?? 0);
  if (!agent.turn && !resumed) return;
  openTurn(run, agent);
  touch(run.state, agent, at + lasts);
  const { input } = agent;
  if (!input || !results) return;
  if (input.call === undefined ? at + lasts >= input.since : results.includes(input.call))
    giveInput(run, agent, at + lasts);
}

/** The log, the registry and a hook may each report one wait, on the worker or on its top-level agent. */
export function needInput(run: Run, agent: Agent, { need, call }: FactOf<"inputNeeded">, at: number): void {
  const { state } = run;
  const root = rootOf(state, agent);
  const family = familyOf(state, root);
  if (at < (root.answeredAt ?? 0)) return;
  if (!family.some((member) => member.turn)) {
    if (at <= (agent.restingSince ?? 0)) return;
    openTurn(run, agent);
  }
  if (!family.some((member) => member.input)) raise(run, "needs-input", { agent: agent.key, need });
  if (agent.turn) agent.turn.closingAt = undefined;
  if (!agent.input || call !== undefined) agent.input = { need, call, since: agent.input?.since ?? at };
}

export function giveInput({ state }: Run, agent: Agent, at: number): void {
  const root = rootOf(state, agent);
  if (agent.input) root.answeredAt = at;
  agent.input = undefined;
  // The registry speaks of the whole process, whichever of its agents asked.
  if (root.input?.call === undefined) root.input = undefined;
  touch(state, agent, at);
}
