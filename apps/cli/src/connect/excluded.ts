import { excludedBy } from "@wakeline/host/logs/exclude";
import { checkoutOf } from "@wakeline/host/logs/project";
import { runningIn } from "../data-folder/running.ts";
import type { Settings } from "../settings/definitions.ts";

/** Whether the settings, or the flags of a running host, keep an agent in this folder on this machine. */
export function isExcluded({ exclude, dataDir }: Settings, cwd: string): boolean {
  const patterns = [...exclude, ...runningIn(dataDir).flatMap(({ host }) => host?.exclude ?? [])];
  return patterns.length > 0 && [cwd, checkoutOf(cwd).main].some(excludedBy(patterns));
}
