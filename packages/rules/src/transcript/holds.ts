import type { Status } from "@wakeline/wire";

/** More is expected from an agent in this status, so an empty page of it holds. */
export const isUnderWay = (status: Status): boolean =>
  status === "starting" || status === "working" || status === "needs-input";

/** Milliseconds to the earliest edge that is still ahead. */
export function wakeInOf(now: number, edges: Iterable<number | undefined>): number | undefined {
  let earliest = Number.POSITIVE_INFINITY;
  for (const edge of edges) if (edge !== undefined && edge > now) earliest = Math.min(earliest, edge);
  return Number.isFinite(earliest) ? Math.ceil(earliest - now) : undefined;
}
