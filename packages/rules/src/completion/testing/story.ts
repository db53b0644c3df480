import { advance, applyFacts, cardOf, EMPTY_TRANSCRIPT, emptyProject, foldEntries, nextEdge } from "../../index.ts";

export const T0 = Date.UTC(2030, 0, 1);
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

export const prompt = (text = "Go") => [
  { type: "turnStarted", by: "prompt" },
  { type: "prompt", from: "person", text },
];
export const turn = (by) => ({ type: "turnStarted", by });
export const reply = (text = "Done") => ({ type: "reply", text });
export const closing = () => [reply(), { type: "turnClosing" }];
export const end = (outcome = "finished", error = undefined) => ({ type: "turnEnded", outcome, error });
export const result = (call) => ({ type: "result", call, output: "ok" });
export const job = (id, kind, more = {}) => ({ type: "jobStarted", job: id, call: `call-${id}`, kind, ...more });
export const shell = (id, command = "npm test") => job(id, "shell", { command });
export const worker = (id, more = {}) => job(id, "worker", { worker: id, description: `Worker ${id}`, ...more });
export const receipt = (id, status = "completed", more = {}) => ({ type: "jobEnded", job: id, status, ...more });
export const queuedNotice = (id, status = "completed", more = {}) => ({
  ...receipt(id, status, more),
  type: "noticeQueued",
});
export const notice = (id, status = "completed", more = {}) => ({ ...receipt(id, status, more), type: "notice" });
export const wakes = (id, status = "completed", more = {}) => [turn("notice"), notice(id, status, more)];
export const queued = (text) => ({ type: "promptQueued", from: "person", text });

/**
 * One project, told a few events at a time. Times count from T0. An agent named `a/w` is worker `w` of agent `a`.
 */
export function story(options = {}) {
  let state = emptyProject();
  let keys = 0;
  let pending = [];
  const transcripts = new Map();
  const statuses = new Map();
  const alerts = [];
  const rounds = [];
  const jobs = [];

  const take = (advanced) => {
    state = JSON.parse(JSON.stringify(advanced.state));
    alerts.push(...advanced.alerts);
    rounds.push(...advanced.rounds);
    jobs.push(...advanced.jobs);
    for (const [key, { status }] of advanced.agents) statuses.set(key, status);
    return self;
  };

  const self = {
    alerts,
    rounds,
    jobs,
    take,
    /** Events that the host has sent while it says that it is behind. */
    behind(ms, path, ...events) {
      const [agent, parent] = path.split("/").reverse();
      const folded = foldEntries({
        machine: "m",
        role: { parent, job: parent && agent, headless: options.headless },
        state: transcripts.get(agent) ?? EMPTY_TRANSCRIPT,
        events: events.flat().map((event) => ({ agent, key: `k${++keys}`, at: T0 + ms, ...event })),
        stored: { has: () => false, entry: () => undefined, launch: () => undefined },
      });
      transcripts.set(agent, folded.state);
      pending.push(...JSON.parse(JSON.stringify(folded.facts)));
      return self;
    },
    caughtUp(ms) {
      const facts = pending;
      pending = [];
      return take(applyFacts(state, { facts, now: T0 + ms + (options.skew ?? 0), senderNow: T0 + ms, ...options }));
    },
    at: (ms, path, ...events) => self.behind(ms, path, ...events).caughtUp(ms),
    until: (ms) => take(advance(state, T0 + ms + (options.skew ?? 0), options)),
    state: () => state,
    edge: () => (nextEdge(state) === undefined ? undefined : nextEdge(state) - T0),
    card: (seenRound = 0) => cardOf(state, { machine: "m", seenRound }),
    status: (key) => statuses.get(key),
    /** Each alert as its kind and its time. */
    told: () => alerts.map(({ kind, at }) => `${kind} ${at - T0}`),
    endings: () => rounds.map(({ outcome, reason }) => reason ?? outcome),
  };
  return self;
}
