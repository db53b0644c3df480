import { type AgentId, MAX_PAGE_BYTES, MAX_PAGE_ENTRIES } from "@wakeline/wire";
import type { Committed } from "../commit/group.ts";
import { bytesOf } from "../relay/bytes.ts";
import type { PageRow } from "./page-row.ts";

export type JustCommitted = ReturnType<typeof makeJustCommitted>;

/**
 * Spares the reads that a commit wakes their trip to the database: what lies past the revision that it began from is
 * what it wrote. The rows are kept only until this process next takes input, so a request that came after another
 * service's later commit never gets one.
 */
export function makeJustCommitted() {
  const rows = new Map<AgentId, { readonly since: number; readonly row: PageRow }>();

  function offer({ agents, projects, totals }: Committed): void {
    if (totals.length === 0) return;
    process.nextTick(() => rows.clear());
    const writes = new Map(agents.map((write) => [write.agent.id, write]));
    const homes = new Map(projects.map((write) => [write.project.id, write]));
    for (const { agent_id: id, ...total } of totals) {
      const write = writes.get(id);
      const home = write && homes.get(write.agent.project);
      if (!home || write.restarted || !write.agent.listed) continue;
      const changed = write.changed.toSorted((a, b) => a.entry.revision - b.entry.revision);
      const entries = [...changed, ...write.added.toSorted((a, b) => a.entry.place - b.entry.place)];
      if (entries.length === 0 || entries.length > MAX_PAGE_ENTRIES) continue;
      const bodies = bytesOf(entries.flatMap(({ body }) => [",", body]).slice(1));
      if (bodies.length > MAX_PAGE_BYTES) continue;
      const { revision } = write.agent.transcript;
      const row: PageRow = {
        doc: write.doc,
        machine: home.project.machine,
        edge_at: home.edgeAt ?? null,
        from_logs: home.project.fromLogs,
        behind: home.project.behind,
        state: home.edgeAt === undefined ? null : home.state,
        machines: null,
        bodies,
        more: false,
        next_place: revision,
        next_revision: revision,
        ...total,
      };
      rows.set(id, { since: write.since, row });
    }
  }

  /** Nothing for a project past its edge: how that reads depends on its machine's rows too. */
  function rowPast(agent: AgentId, seen: { place: number; revision: number }, now: number): PageRow | undefined {
    const { since, row } = rows.get(agent) ?? {};
    const follows = seen.place === since && seen.revision === since;
    return follows && row && (row.edge_at === null || row.edge_at > now) ? row : undefined;
  }

  return { offer, rowPast };
}
