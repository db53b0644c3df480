/** How long a read waits for a generated title. */
export const TITLE_TIMEOUT = 20_000;

/** Times are on the service's clock. */
export interface Titling {
  /** It has no title, and this deployment generates them. */
  readonly awaitsTitle: boolean;
  readonly startedAt: number;
  /** When its last turn completed. Absent while one is open, or if the last did not complete. */
  readonly settledAt?: number;
}

/**
 * The first moment at which no title that the read waits on can still land. A top-level agent is titled after a
 * completed turn, and a worker when it starts. To read a worker, pass it as `child`.
 */
export function titleWindowEdge(parent: Titling | undefined, child?: Titling): number | undefined {
  const opened = [parent?.awaitsTitle ? parent.settledAt : undefined, child?.awaitsTitle ? child.startedAt : undefined];
  const known = opened.filter((at) => at !== undefined);
  return known.length > 0 ? Math.max(...known) + TITLE_TIMEOUT + 1 : undefined;
}

export const titleMayLand = (now: number, parent: Titling | undefined, child?: Titling): boolean =>
  now < (titleWindowEdge(parent, child) ?? now);
