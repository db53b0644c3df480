// One of everything that goes over the wire, as it is encoded.

const at = 1_767_225_600_000;
const [agent, project, cursor] = ["build-1@desk", "p1", "opaque"];
const tokens = { input: 12, output: 340, cacheRead: 5600, cacheWrite: 78 };
const diff = { path: "a.ts", change: "update", patch: "@@ -1 +1 @@\n-old\n+new", added: 1, removed: 1 };
const image = { mediaType: "image/png", data: "AAAA" };
const prompt = { text: "Run the tests", from: "person", images: [image] };
const call = { tool: "Bash", action: "command", summary: "npm test", input: [{ name: "command", value: "npm test" }] };
const plan = { steps: [{ text: "Run the tests", status: "active" }] };
const note = { note: "compaction", text: "Context compacted" };
const receipt = { job: "j1", call: "c1", status: "completed", summary: "npm test passed" };
const cause = { kind: "shell", status: "completed", weight: "result", origin: "c1" };

const events = Object.entries({
  agent: { program: "claude", version: "2.1.0", cwd: "/code/shop", branch: "main", observed: true },
  title: { title: "Run the tests", by: "agent" },
  usage: { model: "a-model", tokens },
  unknown: { record: "new-record" },
  prompt,
  reply: { text: "They pass." },
  draft: { text: "They" },
  thinking: { text: "The tests come first." },
  call,
  result: { call: "c1", output: "12 passed", exitCode: 0, diffs: [diff] },
  plan,
  note,
  turnStarted: { by: "prompt" },
  turnClosing: {},
  turnEnded: { outcome: "failed", error: "Overloaded" },
  inputNeeded: { need: "permission", call: "c1" },
  inputGiven: {},
  jobStarted: { job: "j1", call: "c1", kind: "shell", command: "npm test" },
  jobEnded: receipt,
  noticeQueued: receipt,
  notice: { ...receipt, report: "12 passed" },
  promptQueued: { text: "Then lint", from: "person" },
  unqueued: { text: "Then lint" },
  process: { state: "alive" },
  historyLost: {},
}).map(([type, fields], index) => ({ type, agent: "build-1", key: `e${index}`, at, ...fields }));

const entries = Object.entries({
  prompt,
  reply: { text: "They pass." },
  thinking: { text: "The tests come first.", clipped: true },
  call: { ...call, result: { output: "12 passed", at }, job: { kind: "shell", status: "completed" } },
  plan,
  note,
  turn: { cause },
  notice: { cause, report: "12 passed" },
  end: { outcome: "finished", durationMs: 4200 },
}).map(([kind, fields], index) => ({ kind, key: `e${index}`, place: index + 1, revision: index + 1, at, ...fields }));

const summary = {
  id: agent,
  project,
  program: "claude",
  title: "Tests",
  status: "working",
  startedAt: at,
  activeAt: at,
};
const page = { entries: [], cursor, more: false, status: "working", agent: summary, tokens, queued: [], holds: false };
const place = { id: project, machine: "desk", path: "/code/shop", name: "shop" };
const folders = [{ program: "claude", path: "/logs/claude", found: true }];
const card = {
  ...place,
  status: "working",
  unseen: false,
  activeAt: at,
  lastRound: { number: 1, startedAt: at, endedAt: at, outcome: "finished", failedJobs: [] },
  waitsOn: [{ kind: "shell", agent, label: "npm test", since: at }],
  services: [],
  agents: [summary],
  agentCount: 1,
};
const board = { projects: [], whole: false, machines: [], claim: false, now: at, cursor, holds: false };
const alert = { id: "a1", kind: "finished", at, project: place, durationMs: 4200, headless: false, jobs: [] };
const mark = { offset: 2048, fingerprint: "f1" };
const position = { ...mark, state: "{}" };
const token = { id: "t1", name: "laptop", scope: "machine", machine: "laptop", createdAt: at };
const hit = { project: place, agent, title: "Tests", place: 4, at, role: "call" };

/** An input and an output of each call. */
export const CALL_EXAMPLES = {
  hello: [{ now: at, startedAt: at, folders, servicePatterns: [], channels: ["desktop"] }, { machine: "desk" }],
  caughtUp: [{ now: at }, {}],
  sourcesNow: [{}, { sources: [{ id: "s1", ...mark, project: place.path }] }],
  positionNow: [{ source: "s1" }, { position }],
  append: [{ now: at, project: { path: place.path }, source: { id: "s1", to: position }, events }, { machine: "desk" }],
  claimAlerts: [{ channels: ["desktop"] }, { claims: [{ channel: "desktop", alert }], wakeIn: 30_000 }],
  acknowledgeAlert: [{ alert: "a1", channel: "desktop", sent: true }, {}],
  transcriptNow: [
    { agent, from: "newest" },
    { ...page, entries, older: false },
  ],
  transcriptSaid: [
    { agent, cursor, follow: true },
    { ...page, holds: true, wakeIn: 3000 },
  ],
  entryNow: [{ agent, place: 1 }, entries[0]],
  boardNow: [{}, { ...board, projects: [card], whole: true, machines: [{ name: "desk", folders, catchingUp: false }] }],
  boardSaid: [{ cursor }, { ...board, holds: true, wakeIn: 251 }],
  agentsNow: [{ project, limit: 10 }, { agents: [summary] }],
  markSeen: [{ project, round: 1 }, {}],
  find: [{ agent, text: "test" }, { places: [1, 4] }],
  search: [
    { text: "test", roles: ["call"] },
    { hits: [{ ...hit, snippet: { before: "npm ", match: "test", after: "" } }], more: false, indexing: false },
  ],
  usage: [{ by: ["day"], timeZone: "Asia/Tokyo" }, { rows: [{ day: "2026-01-01", responses: 1, tokens }] }],
  diagnose: [
    {},
    {
      database: { engine: "postgres", version: "15", bytes: 8192, projects: 1, agents: 1, entries: 9 },
      versions: [{ program: "claude", version: "2.1.0", agents: 1 }],
      unknownRecords: [{ program: "claude", record: "new-record", count: 1 }],
      placeholders: [],
      channels: [{ id: "desktop", waiting: 0, failing: 0 }],
    },
  ],
  forget: [
    { agent, confirm: true },
    { agents: [summary], entries: 9, forgotten: true },
  ],
  createToken: [
    { name: "laptop", scope: "machine", machine: "laptop" },
    { token, secret: "shown-once" },
  ],
  listTokens: [{}, { tokens: [token] }],
  revokeToken: [{ token: "laptop" }, {}],
};

export const FRAME_EXAMPLES = {
  client: [
    { type: "open", id: 1, protocol: 1, token: "a-token" },
    { type: "watch", id: 2, topic: "board" },
    { type: "call", id: 3, name: "boardNow", input: {} },
    { type: "cancel", id: 2 },
    { type: "ping", id: 4 },
  ],
  server: [
    { type: "answer", id: 1, output: {} },
    { type: "moved", id: 2 },
    { type: "error", id: 3, error: { _tag: "RelayError", reason: "busy", message: "Try again." } },
  ],
};
