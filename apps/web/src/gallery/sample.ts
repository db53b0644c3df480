import type { Cause, Entry, EntryOf } from "@wakeline/wire";

type Body<Each = Entry> = Each extends Entry
  ? Omit<Each, "key" | "place" | "revision" | "at"> & { key?: string }
  : never;
type Job = NonNullable<EntryOf<"call">["job"]>;

const START = Date.UTC(2026, 0, 5, 9, 30);
const reply = (text: string): Body => ({ kind: "reply", text });
const end: Body = { kind: "end", outcome: "finished", durationMs: 9000 };

const launch = (key: string, tool: string, summary: string, job: Job): Body => ({
  kind: "call",
  key,
  tool,
  action: job.kind === "worker" ? "worker" : "command",
  summary,
  input: [{ name: job.kind === "worker" ? "description" : "command", value: summary }],
  result: { output: "Running in the background.", at: START },
  job,
});

const woken = (cause: Cause, said: string, report?: string): Body[] => [
  { kind: "turn", cause },
  { kind: "notice", cause, report },
  reply(said),
  end,
];

const BODIES: Body[] = [
  { kind: "prompt", from: "person", text: "Move the cache to Redis, and check that nothing breaks." },
  launch("review", "Agent", "Review the cache keys", { kind: "worker", status: "completed" }),
  launch("tests", "Bash", "npm test", { kind: "shell", status: "completed" }),
  launch("deploy", "Monitor", "./watch-staging.sh", { kind: "monitor", status: "completed" }),
  launch("types", "Bash", "npm run typecheck", { kind: "shell", status: "failed" }),
  reply("The change is in. Four checks are running."),
  end,
  ...woken(
    { kind: "subagent", status: "interim", weight: "silent", origin: "review", summary: "The review is waiting" },
    "The reviewer is still reading.",
  ),
  ...woken(
    { kind: "monitor", status: "completed", weight: "silent", origin: "deploy", summary: "Staging is healthy" },
    "Staging is up.",
  ),
  ...woken(
    { kind: "shell", status: "completed", weight: "result", origin: "tests", summary: "All 214 tests passed" },
    ".",
  ),
  ...woken(
    { kind: "shell", status: "failed", weight: "failure", origin: "types", summary: "Type check failed (exit code 2)" },
    "`ttl` is a string in `cache.ts`. It should be a number.",
  ),
  ...woken(
    { kind: "subagent", status: "completed", weight: "result", origin: "review", summary: "The review is done" },
    "The keys are sound. Only the type error is left.",
    "No two keys collide, and every key has an expiry.",
  ),
];

/** An example with every weight of background end in it. */
export const SAMPLE: readonly Entry[] = BODIES.map((body, place) => ({
  key: String(place),
  place,
  revision: place,
  at: START + place * 10_000,
  ...body,
}));
