import { type AgentChange, advance, EXPIRY, type ProjectState } from "@wakeline/rules";
import type { MachineSummary } from "@wakeline/wire";
import { isAway } from "../machines/presence.ts";

/** The columns of `projects` that say how it stands. */
export interface StandingRow {
  readonly machine: string;
  readonly edge_at: number | null;
  readonly from_logs: boolean;
  readonly behind: boolean;
  readonly state: string;
}

/** The SQL condition that a project has passed an edge which nobody has written yet. */
export const isDue = (now: string) => `edge_second <= ${now} / 1000 and edge_at <= ${now}`;

/** A column for any statement: the projects that are due, as JSON text. */
export const dueProjects = (now: string) =>
  `(select coalesce(json_agg(projects order by id), '[]')::text from projects where ${isDue(now)})`;

export const rowsIn = <Row>(json: string) => JSON.parse(json) as Row[];

export interface Standing {
  readonly state: ProjectState;
  /** By key, the agents whose rows may be out of date. */
  readonly agents?: ReadonlyMap<string, AgentChange>;
  /** Its clock stands still until then. */
  readonly stillUntil?: number;
}

/**
 * A project as a reader sees it at `now`, with nothing written. While more of its logs may be on their way, silence
 * proves nothing, so its clock stands still.
 */
export function readAt(row: StandingRow, machines: ReadonlyMap<string, MachineSummary>, now: number): Standing {
  const state = JSON.parse(row.state) as ProjectState;
  if (row.edge_at === null || row.edge_at > now) return { state };
  const stillUntil = Math.max(state.clock, state.heardAt ?? 0) + EXPIRY + 1;
  if (now < stillUntil && waitsForLogs(row, machines)) return { state, stillUntil };
  return advance(state, now);
}

const waitsForLogs = (row: Omit<StandingRow, "state">, machines: ReadonlyMap<string, MachineSummary>): boolean =>
  row.behind || (row.from_logs && isAway(machines.get(row.machine)));
