import type { Alert, AlertKind } from "@wakeline/wire";
import { excludedBy } from "../logs/exclude.ts";

export interface Mutes {
  readonly kinds: readonly AlertKind[];
  /** Folders or globs, as for excluded paths. */
  readonly paths: readonly string[];
  readonly headless: boolean;
}

export function mutedBy({ kinds, paths, headless }: Mutes): (alert: Alert) => boolean {
  const isMutedPath = excludedBy(paths);
  return (alert) => kinds.includes(alert.kind) || (headless && alert.headless) || isMutedPath(alert.project.path);
}
