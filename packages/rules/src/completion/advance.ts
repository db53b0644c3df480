import { isService } from "../services/services.ts";
import { firstEdge } from "./edges.ts";
import type { Fact } from "./facts.ts";
import { agentFor, familyOf, findAgent, hasOwnWork, hasWork, rootOf } from "./family.ts";
import { launch, receive } from "./jobs.ts";
import { lose, noteProcess } from "./losses.ts";
import { queueNotice, queuePrompt, takeNotice, takePrompt, unqueue } from "./queue.ts";
import { trackRound } from "./rounds.ts";
import { standingOf } from "./standing.ts";
import { type Advanced, type Agent, emptyProject, type ProjectState, type RuleOptions, type Run } from "./state.ts";
import { endTurn, giveInput, needInput, noteActivity, startTurn } from "./turns.ts";

/** A fact this much older than the project's newest is history, even if no round has closed since. */
const LATEST_ARRIVAL = 3_600_000;
/** An append's time on its way looks like skew. Up to this much is put down to that, so that gaps keep their length. */
const LONGEST_TRANSIT = 2000;
/** How long an agent at rest, and a receipt, stay in the state for records that arrive out of order. */
const LINGER = 60_000;

const begin = (state: ProjectState, options: RuleOptions): Run => ({
  state: structuredClone(state),
  options,
  rounds: [],
  alerts: [],
  jobs: [],
  agents: new Map(),
});

/** Writes down the agents' statuses, and lets go of those that nothing refers to any more. */
function tidy({ state, agents }: Run): void {
  const needed = (agent: Agent) =>
    agent.armed ||
    agent.alive ||
    agent.startingAt !== undefined ||
    state.clock - Math.max(agent.activeAt, agent.restingSince ?? 0) < LINGER ||
    hasOwnWork(state, agent) ||
    state.jobs.some((job) => job.agent === agent.key || job.worker === agent.key);
  for (const agent of state.agents) {
    const standing = standingOf(state, agent);
    if (standing) agents.set(agent.key, standing);
  }
  state.agents = state.agents.filter((agent) => needed(agent) || familyOf(state, agent).some(needed));
  if (!state.round) state.receipts = state.receipts.filter(({ at }) => state.clock - at < LINGER);
}

function passEdges(run: Run, until: number): void {
  const { state } = run;
  for (let edge = firstEdge(state); edge && edge.at <= until; edge = firstEdge(state)) {
    state.clock = Math.max(state.clock, edge.at);
    edge.pass(run);
    trackRound(state);
  }
  state.clock = Math.max(state.clock, until);
}

function finish(run: Run, now: number): Advanced {
  passEdges(run, now);
  tidy(run);
  const { options, ...advanced } = run;
  return advanced;
}

/** `at` is the fact's own time on the service's clock. The state's clock may be later. */
function applyFact(run: Run, fact: Fact, at: number): void {
  const { state } = run;
  const agent = agentFor(state, fact.agent, fact.role);
  switch (fact.type) {
    case "created":
      if (!agent.worked && agent.outcome === undefined) agent.startingAt ??= state.clock;
      return;
    case "turnStarted":
      return startTurn(run, agent, fact, at);
    case "activity":
      return noteActivity(run, agent, fact, at);
    case "turnClosing":
      if (agent.turn) agent.turn.closingAt = state.clock;
      return;
    case "turnEnded":
      return endTurn(run, agent, fact.outcome, fact.error);
    case "inputNeeded":
      return needInput(run, agent, fact, at);
    case "inputGiven":
      for (const member of familyOf(state, agent)) giveInput(run, member, at);
      return;
    case "jobStarted":
      return launch(run, agent, fact, at);
    case "jobEnded":
      return void receive(run, fact);
    case "noticeQueued":
      return queueNotice(run, agent, fact);
    case "notice":
      return takeNotice(run, agent, fact);
    case "promptQueued":
      return queuePrompt(run, agent, fact);
    case "prompted":
      return takePrompt(run, agent, fact);
    case "unqueued":
      return unqueue(run, agent, fact);
    case "process":
      return noteProcess(run, agent, fact);
    case "historyLost":
      return lose(run, agent, "history-lost");
  }
}

/** A fact with the sender's time by which it is ordered. */
type Timed = readonly [time: number, fact: Fact];

/** Merges the agents' facts by time. Each agent's keep their order, since its log is not written in time order. */
function inTimeOrder(facts: readonly Fact[], senderNow: number): Timed[] {
  const latest = new Map<string, number>();
  return facts
    .map((fact): Timed => {
      const time = Math.min(senderNow, Math.max(fact.at, latest.get(fact.agent) ?? 0));
      latest.set(fact.agent, time);
      return [time, fact];
    })
    .sort((a, b) => a[0] - b[0]);
}

function applyAll(run: Run, facts: readonly Timed[], { skew, now, past }: { skew: number; now: number; past: number }) {
  const { state } = run;
  let tidiedAt = state.clock;
  for (const [time, fact] of facts) {
    passEdges(run, Math.min(now, time + skew));
    if (state.clock - tidiedAt > LINGER) {
      tidy(run);
      tidiedAt = state.clock;
    }
    const known = findAgent(state, fact.agent);
    // The rest of a copied turn, whose start was taken for a late one.
    if (known && time <= past && (fact.type === "turnEnded" || fact.type === "turnClosing")) known.armed = false;
    applyFact(run, fact, Math.max(0, Math.min(now, fact.at + skew)));
    const agent = known ?? findAgent(state, fact.agent);
    if (agent && hasOwnWork(state, agent)) agent.worked = true;
    for (const asking of state.agents) {
      if (asking.input && !familyOf(state, asking).some((member) => member.turn)) asking.input = undefined;
    }
    trackRound(state);
  }
}

/**
 * Facts from rounds that are over (older logs, a fork's copy of its source) are played apart, only for their
 * agents' and jobs' statuses. A recent turn that they leave open was merely read late, and joins the project.
 */
function applyPast(run: Run, facts: readonly Timed[], skew: number): void {
  const { state } = run;
  const apart = begin(emptyProject(), run.options);
  applyAll(apart, facts, { skew, now: state.clock, past: -1 });
  const late = apart.state.agents.filter((agent) => agent.turn && state.clock - agent.activeAt < LATEST_ARRIVAL);
  for (const { key, armed, turn, ...role } of late) {
    const agent = agentFor(state, key, role);
    const fact = { type: "turnStarted", agent: key, key, at: 0, role, by: armed ? "prompt" : "other" } as const;
    if (role.parent !== undefined || turn?.closingAt !== undefined) continue;
    startTurn(run, agent, fact, state.clock);
    agent.worked = true;
  }
  const played = finish(apart, Number.MAX_SAFE_INTEGER);
  for (const [key, standing] of played.agents) run.agents.set(key, standing);
  for (const change of played.jobs) if (change.status !== "stopped" || late.length === 0) run.jobs.push(change);
  trackRound(state);
}

/**
 * Applies a project's new facts, given in the order in which each log has them, and advances it to `now`.
 * `senderNow` is the sender's clock at that same moment.
 */
export function applyFacts(
  before: ProjectState,
  input: { facts: readonly Fact[]; now: number; senderNow: number } & RuleOptions,
): Advanced {
  const { facts, now, senderNow, ...options } = input;
  const run = begin(before, options);
  const { state } = run;
  if (facts.length === 0) return finish(run, now);

  const measured = now - senderNow;
  const steady = state.skew !== undefined && measured >= state.skew && measured <= state.skew + LONGEST_TRANSIT;
  const skew = steady ? (state.skew ?? measured) : measured;
  state.skew = skew;
  // The sender's clock has been set back.
  if (state.pastUntil > senderNow) state.pastUntil = -1;

  const past = state.pastUntil;
  const atWork = new Set(state.agents.filter((agent) => hasWork(state, rootOf(state, agent))).map(({ key }) => key));
  const isPast = ([time, { agent, type }]: Timed) =>
    time <= past && time < senderNow && type !== "process" && !atWork.has(agent);
  const timed = inTimeOrder(facts, senderNow);
  const old = timed.filter(isPast);
  if (old.length > 0) applyPast(run, old, skew);

  state.heardAt = undefined;
  applyAll(
    run,
    timed.filter((fact) => !isPast(fact)),
    { skew, now, past },
  );
  state.heardAt = now;
  const newest = timed.findLast(([, fact]) => fact.type !== "process")?.[0] ?? 0;
  state.pastUntil = Math.max(state.pastUntil, newest - LATEST_ARRIVAL);

  const advanced = finish(run, now);
  // A question that has been answered by the time it is heard of needs nobody.
  const waits = state.agents.some((agent) => agent.input);
  const last = advanced.alerts.findLast((alert) => alert.kind === "needs-input");
  const stands = (key: string | undefined) => findAgent(state, key)?.input !== undefined;
  const alerts = advanced.alerts.filter(
    (alert, index, all) =>
      alert.kind !== "needs-input" ||
      (waits && alert === last) ||
      (stands(alert.agent) &&
        all.findLastIndex(({ kind, agent }) => kind === alert.kind && agent === alert.agent) === index),
  );
  return { ...advanced, alerts };
}

/** Passes every edge up to and including `now`. */
export const advance = (state: ProjectState, now: number, options: RuleOptions = {}): Advanced =>
  finish(begin(state, options), now);

/** Lets go of the open jobs that `options.servicePatterns` now name, as of the state's own clock. */
export function freeServices(before: ProjectState, options: RuleOptions): Advanced {
  const run = begin(before, options);
  for (const job of run.state.jobs)
    if (job.command && isService(job.command, options.servicePatterns)) job.tracked = false;
  trackRound(run.state);
  return finish(run, run.state.clock);
}

/** The project without these agents and their work, for when they are forgotten. */
export function withoutAgents(before: ProjectState, keys: ReadonlySet<string>): ProjectState {
  const state = structuredClone(before);
  state.agents = state.agents.filter((agent) => !keys.has(agent.key));
  state.jobs = state.jobs.filter((job) => !keys.has(job.agent) && !keys.has(job.worker ?? job.agent));
  // The names of failed jobs are transcript text, and do not say whose they were.
  if (state.round) state.round.failedJobs = [];
  if (state.lastRound) state.lastRound = { ...state.lastRound, failedJobs: [] };
  trackRound(state);
  return state;
}
