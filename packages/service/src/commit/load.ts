import type { Fact, Launch, ProjectState } from "@wakeline/rules";
import type { AgentId, Entry, ProjectId } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Title } from "../agents/agent.ts";
import { agentOf } from "../agents/summary.ts";
import type { Sql } from "../database/database.ts";
import { MACHINES, type Presence } from "../machines/presence.ts";
import type { ProjectDoc } from "../projects/project.ts";
import { pairOf, type Source } from "./cache.ts";
import { keyOf, type Lookup, Wants } from "./lookup.ts";
import { pack } from "./pack.ts";

/** One row of the function `load_rows`. What `a`, `b` and `c` hold depends on the kind. */
interface Loaded {
  readonly kind: keyof typeof TAKERS | "presence";
  readonly owner: string;
  readonly id: string;
  readonly number: number;
  readonly a: string;
  readonly b: string | null;
  readonly c: string | null;
}

// Projects come first, so that an agent finds the entry that it belongs under.
const TAKERS = {
  project: ({ cache }, { id, number: version, a: doc, b: state, c: card }) => {
    if (cache.projects.get(id as ProjectId)?.version === version) return;
    const project = { ...(JSON.parse(doc) as ProjectDoc), state: JSON.parse(state ?? "") as ProjectState };
    const waiting = project.behind ? undefined : [];
    cache.projects.set(project.id, { project, version, card: card ?? undefined, waiting });
  },
  machine: ({ cache }, { id, number, a }) => {
    cache.options.set(id, { alertsFrom: number, servicePatterns: JSON.parse(a) as string[] });
  },
  agent: ({ cache }, { a: doc }) => {
    const agent = agentOf({ doc });
    const under = cache.projects.get(agent.project);
    if (under && !cache.agent(agent.id)) cache.agents.set(agent.id, { agent, json: doc, under, calls: new Map() });
  },
  vacancy: ({ vacancies }, { id, number, b: title, c: tombstone }) => {
    const early = title === null ? undefined : (JSON.parse(title) as Title);
    vacancies.set(id as AgentId, { number, forgotten: tombstone !== null, title: early });
  },
  source: ({ cache }, { owner, id, a }) => void cache.sources.set(pairOf(owner, id), JSON.parse(a) as Source),
  entry: ({ entries }, { owner, id, a }) => void entries.set(keyOf(owner as AgentId, id), JSON.parse(a) as Entry),
  key: ({ keys }, { owner, id }) => void keys.set(keyOf(owner as AgentId, id), true),
  launch: ({ launches }, { owner, id, a }) => void launches.set(pairOf(owner, id), JSON.parse(a) as Launch),
  waiting: ({ cache }, { id, a }) => {
    const cached = cache.projects.get(id as ProjectId);
    if (cached) cached.waiting = JSON.parse(a) as Fact[][];
  },
} satisfies Record<string, (lookup: Lookup, row: Omit<Loaded, "kind">) => void>;

const LOAD = `
select * from load_rows($1::text, $2::text, $3::text, $4::text, $5::text, $6::text, $7::text, $8::text)
union all select 'presence', null, null, null, ${MACHINES}, null, null where $9::bool`;

const singles = (values: Iterable<string>) => pack(values, (value) => [value]);
const pairs = (values: ReadonlyMap<string, readonly string[]>) => pack(values.values(), (pair) => pair);

/** Fetches all that is wanted, in one snapshot. Tells whether that showed a cached row to be out of date. */
export const load = (sql: Sql, presence: Presence, lookup: Lookup) =>
  Effect.gen(function* () {
    const { wants, cache } = lookup;
    lookup.wants = new Wants();
    const rows = yield* sql.query<Loaded>(LOAD, [
      ...[wants.agents, wants.projects, wants.machines, wants.waiting].map(singles),
      ...[wants.sources, wants.entries, wants.keys, wants.launches].map(pairs),
      wants.presence,
    ]);

    const before = new Map([...wants.projects].map((id) => [id, cache.projects.get(id)]));
    const found = new Set<string>();
    for (const row of rows) {
      if (row.kind !== "project") continue;
      found.add(row.id);
      before.set(row.id as ProjectId, cache.projects.get(row.id as ProjectId));
    }
    for (const id of wants.projects) if (!found.has(id)) cache.projects.delete(id);
    for (const id of before.keys()) lookup.loadedProjects.add(id);
    for (const pair of wants.sources.keys()) {
      cache.sources.delete(pair);
      lookup.loadedSources.add(pair);
    }
    for (const pair of wants.entries.keys()) lookup.entries.set(pair, undefined);
    for (const pair of wants.keys.keys()) lookup.keys.set(pair, false);
    for (const pair of wants.launches.keys()) lookup.launches.set(pair, undefined);

    const now = yield* Clock.currentTimeMillis;
    for (const row of rows) {
      if (row.kind === "presence") lookup.machines = presence.read(row.a, now).summaries;
      else TAKERS[row.kind](lookup, row);
    }
    return { outdated: [...before].some(([id, cached]) => cached && cached !== cache.projects.get(id)) };
  });
