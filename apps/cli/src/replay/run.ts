import { homedir } from "node:os";
import { logFolders } from "@wakeline/host/logs/folders";
import { readLogs } from "@wakeline/host/logs/read-logs";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Given } from "../settings/definitions.ts";
import { loadSettings } from "../settings/load.ts";
import { CommandError, messageOf } from "../terminal/failure.ts";
import { print, printJson, warn } from "../terminal/output.ts";
import { compare, readEarlier } from "./compare.ts";
import { comparisonLines, reportLines } from "./lines.ts";
import { reportOf } from "./report.ts";

export const run = (flags: { against: string | undefined; json: boolean; settings: Given }) =>
  Effect.gen(function* () {
    const { claudeDirs, codexDirs, exclude, servicePatterns } = yield* loadSettings(flags.settings);
    const earlier = flags.against === undefined ? undefined : yield* readEarlier(flags.against);
    const folders = logFolders({ claudeDirs, codexDirs, env: process.env, home: homedir() });

    const problems: string[] = [];
    const onProblem = (path: string, error: unknown) => problems.push(`cannot read ${path}: ${messageOf(error)}`);
    const now = yield* Clock.currentTimeMillis;
    const report = reportOf(readLogs({ folders, exclude, onProblem }), now, { servicePatterns });
    if (report.projects === 0) problems.push(`no logs in ${folders.map(({ path }) => path).join(" or ")}`);
    yield* Effect.forEach(problems, warn);

    const against = earlier && compare(earlier, report.finishes);
    if (flags.json) yield* printJson({ ...report, against });
    else yield* print([...reportLines(report), ...(against ? comparisonLines(against) : [])].join("\n"));
    if (against && against.added.length + against.removed.length > 0) yield* new CommandError({ message: "" });
  });
