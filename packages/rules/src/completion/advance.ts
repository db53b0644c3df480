import { isService } from "../services/services.ts";
import { applyFact } from "./apply.ts";
import { alignClocks, CLEAR_PAUSE, clockWasSet, makeRoom, outOfFuture } from "./clocks.ts";
import { firstEdge } from "./edges.ts";
import type { Fact } from "./facts.ts";
import { findAgent, rootOf, withAncestors, workingKeys } from "./family.ts";
import { settle, trackRound } from "./rounds.ts";
import { standingOf } from "./standing.ts";
import {
  type Advanced,
  type Agent,
  type DueAlert,
  emptyProject,
  type ProjectState,
  type RuleOptions,
  type Run,
} from "./state.ts";

/** A fact this much older than the project's newest is history, even if no round has closed since. */
const LATEST_ARRIVAL = 3_600_000;
/** How long an agent at rest, and a receipt, stay in the state for records that arrive out of order. */
const LINGER = 60_000;

/** Of plain JSON. `structuredClone` would be most of what a small append costs the rule. */
function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = { ...value };
  for (const name in copy) if (typeof copy[name] === "object") copy[name] = copyOf(copy[name]);
  return copy;
}

const begin = (state: ProjectState, options: RuleOptions): Run => ({
  state: copyOf(state),
  options,
  rounds: [],
  alerts: [],
  jobs: [],
  agents: new Map(),
});

/** Writes down the agents' statuses, and lets go of those that nothing refers to any more. */
function tidy({ state, agents }: Run): void {
  const working = workingKeys(state);
  const isCurrent = (agent: Agent) =>
    agent.armed ||
    agent.startingAt !== undefined ||
    state.clock - Math.max(agent.activeAt, agent.restingSince ?? 0) < LINGER ||
    working.has(agent.key);
  const needed = withAncestors(state, [
    ...state.agents.filter(isCurrent).map(({ key }) => key),
    ...state.jobs.flatMap((job) => [job.agent, job.worker ?? job.agent]),
  ]);
  for (const agent of state.agents) {
    const standing = standingOf(agent, working.has(agent.key));
    if (standing) agents.set(agent.key, standing);
  }
  state.agents = state.agents.filter((agent) => needed.has(agent.key));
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
  let writtenAt = facts[0]?.[0] ?? 0;
  for (const [time, fact] of facts) {
    passEdges(run, Math.min(now, time + skew));
    if (state.round?.quietSince !== undefined && time - writtenAt > CLEAR_PAUSE) settle(run);
    writtenAt = time;
    if (state.clock - tidiedAt > LINGER) {
      tidy(run);
      tidiedAt = state.clock;
    }
    // The rest of a copied turn, whose start was taken for a late one.
    const copied = time <= past && (fact.type === "turnEnded" || fact.type === "turnClosing");
    const copy = copied ? findAgent(state, fact.agent) : undefined;
    if (copy) copy.armed = false;
    applyFact(run, fact, Math.max(0, Math.min(now, fact.at + skew)));
  }
}

/**
 * Facts from rounds that are over (older logs, a fork's copy of its source) are played apart, only for their
 * agents' and jobs' statuses. A recent turn that they leave open was merely read late, and joins the project.
 * Returns the facts of the jobs that they leave open.
 */
function applyPast(run: Run, facts: readonly Timed[], skew: number): Fact[] {
  const { state } = run;
  const apart = begin(emptyProject(), run.options);
  applyAll(apart, facts, { skew, now: state.clock, past: -1 });
  const isLate = ({ parent, turn, activeAt }: Agent) =>
    !parent && turn && turn.closingAt === undefined && state.clock - activeAt < LATEST_ARRIVAL;
  for (const { key, armed, headless } of apart.state.agents.filter(isLate)) {
    const by = armed ? "prompt" : "other";
    applyFact(run, { type: "turnStarted", agent: key, key, at: 0, role: { headless }, by }, state.clock);
  }
  const open = new Set<string | undefined>(apart.state.jobs.map(({ id }) => id));
  const played = finish(apart, Number.MAX_SAFE_INTEGER);
  for (const [key, standing] of played.agents) run.agents.set(key, standing);
  for (const change of played.jobs) run.jobs.push(change);
  return facts.flatMap(([, fact]) => ("job" in fact && open.has(fact.job) ? [fact] : []));
}

/** A question that has been answered by the time it is heard of needs nobody. */
function stillOpen({ state, alerts }: Advanced): DueAlert[] {
  const familyKey = (key: string | undefined) => {
    const agent = findAgent(state, key);
    return agent && rootOf(state, agent).key;
  };
  const waiting = new Set(state.agents.filter((agent) => agent.input).map((agent) => familyKey(agent.key)));
  return alerts
    .toReversed()
    .filter((alert) => alert.kind !== "needs-input" || waiting.delete(familyKey(alert.agent)))
    .reverse();
}

/**
 * Applies a project's new facts, given in the order in which each log has them, and advances it to `now`.
 * `senderNow` is the sender's clock at that same moment. Where more facts are to come, `until` stops it short of `now`,
 * and the `unfinished` ones must come again with them: the state keeps nothing of rounds that were over already.
 */
export function applyFacts(
  before: ProjectState,
  input: { facts: readonly Fact[]; now: number; senderNow: number; until?: number } & RuleOptions,
): Advanced & { unfinished?: Fact[] } {
  const { facts, now, senderNow, until = now, ...options } = input;
  const run = begin(before, options);
  const { state } = run;
  if (facts.length === 0) return finish(run, now);

  // The pause that a setting hides is unknown, and may have lain between two rounds.
  if (state.round?.quietSince !== undefined && clockWasSet(state, { now, senderNow })) settle(run);
  const skew = alignClocks(state, { now, senderNow });
  const past = state.pastUntil;
  const working = workingKeys(state);
  const atWork = new Set(state.agents.filter((agent) => working.has(rootOf(state, agent).key)).map(({ key }) => key));
  const isPast = ([time, { agent, type }]: Timed) =>
    time <= past && time < senderNow && type !== "process" && !atWork.has(agent);
  const timed = inTimeOrder(outOfFuture(facts, senderNow), senderNow);
  const old = timed.filter(isPast);
  const unfinished = old.length > 0 ? applyPast(run, old, skew) : undefined;

  state.heardAt = undefined;
  const fresh = timed.filter((fact) => !isPast(fact));
  if (fresh[0]) makeRoom(state, { first: fresh[0][0] + skew, now });
  applyAll(run, fresh, { skew, now, past });
  state.heardAt = now;
  const newest = timed.findLast(([, fact]) => fact.type !== "process")?.[0] ?? 0;
  state.pastUntil = Math.max(state.pastUntil, newest - LATEST_ARRIVAL);

  const advanced = finish(run, until);
  return { ...advanced, alerts: stillOpen(advanced), unfinished };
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
  const state = copyOf(before);
  state.agents = state.agents.filter((agent) => !keys.has(agent.key));
  state.jobs = state.jobs.filter((job) => !keys.has(job.agent) && !keys.has(job.worker ?? job.agent));
  // The names of failed jobs are transcript text, and do not say whose they were.
  if (state.round) state.round.failedJobs = [];
  if (state.lastRound) state.lastRound = { ...state.lastRound, failedJobs: [] };
  trackRound(state);
  return state;
}
