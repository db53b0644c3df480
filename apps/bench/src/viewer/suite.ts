import { cpSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { corpusOf } from "../corpus/corpus.ts";
import { follow } from "../live/follower.ts";
import { LiveLog } from "../live/live-log.ts";
import { boardShows, imported, indexed } from "../machine/import.ts";
import { serve } from "../product/wakeline.ts";
import { faster } from "../run/figure.ts";
import { inTurn, percentile } from "../run/measure.ts";
import { idleOf } from "../run/processes.ts";
import type { Suite } from "../run/run.ts";
import { startCloudCli } from "./cloudcli.ts";

/** CloudCLI looks at its files this often, so lines are written at even steps across that time. */
const ITS_POLL_MS = 6000;

/** Both programs in turn, on one copy of the corpus with a live log in it. */
export const viewerSuite: Suite = async (run) => {
  const corpus = corpusOf(run);
  const home = run.folder("home");
  cpSync(corpus.folder, home, { recursive: true, preserveTimestamps: true });
  const log = new LiveLog(join(home, ".claude"), 30);

  const theirs = await run.scoped(async () => {
    const peer = await startCloudCli(run, home);
    const start = await peer.lists(corpus.todaysProjects);
    const idle = await idleOf(run, peer.pid);
    const count = run.size(12, 1);
    const lines = await inTurn(1 + count, async (index) => {
      await sleep(Math.max(0, ((index - 0.5) / count) * ITS_POLL_MS));
      return peer.line(log);
    });
    return { start, line: percentile(lines.slice(1), 50), ...idle };
  });

  const server = await serve(run, "up", { home });
  const start = await boardShows(server, corpus.todaysProjects);
  await imported(server, corpus);
  await indexed(server);
  const idle = await idleOf(run, server.pid);
  const lines = await inTurn(run.size(200, 40), await follow(server.call, log));
  const ours = { start, line: percentile(lines.slice(20), 50), ...idle };

  const works = [
    ["start", "First start to today's projects", "ms"],
    ["line", "Line to follower, p50", "ms"],
    ["cpu", "Idle, CPU", "% CPU"],
    ["mb", "Idle, memory", "MB"],
  ] as const;
  for (const [key, work, unit] of works) {
    const beside = { name: "CloudCLI", value: theirs[key] };
    run.report({ work, value: ours[key], unit, beside, target: unit === "ms" ? faster(1) : undefined });
  }
};
