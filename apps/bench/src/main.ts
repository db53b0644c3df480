import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HELP, ROOT, readArguments } from "./arguments.ts";
import { serverUrl } from "./product/postgres.ts";
import { judge, table } from "./run/report.ts";
import { type Options, Run } from "./run/run.ts";
import type { Listed } from "./suites.ts";

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

let interrupted = false;
const interruption = new Promise<string>((resolve) => {
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      interrupted = true;
      resolve("Interrupted.");
    });
  }
});

/** A suite that fails keeps the figures that it had checked by then. */
async function runSuite({ name, suite }: Listed, options: Options) {
  mkdirSync(options.scratch, { recursive: true });
  const root = mkdtempSync(join(options.scratch, "run-"));
  const run = new Run({ ...options, profile: options.profile && join(options.profile, name) }, root);
  run.defer(() => rmSync(root, { recursive: true, force: true }));
  const minutes = run.size(60, 5) * Math.max(1, options.scale);
  const start = performance.now();
  const error = await Promise.race([
    suite(run).then(() => undefined, messageOf),
    sleep(minutes * 60_000, `Gave up after ${minutes} minutes.`),
    interruption,
  ]);
  await run.close();
  return { figures: run.figures, error, seconds: Math.round((performance.now() - start) / 1000) };
}

async function main(args: string[]): Promise<number> {
  const { options, suites, json, help } = readArguments(args);
  if (help) {
    console.log(HELP);
    return 0;
  }
  if (!serverUrl() && suites.some(({ needsPostgres }) => needsPostgres)) {
    const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
    return spawnSync("bash", [join(ROOT, "scripts/with-postgres.sh"), ...again], { stdio: "inherit" }).status ?? 1;
  }

  const command = ["npm run bench --", ...args].join(" ").replace(/ --$/, "");
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const hardware = `${availableParallelism()} × ${cpus()[0]?.model}, ${memory}, ${process.platform}, Node ${process.version}`;
  const [load = 0] = loadavg();
  if (!json) console.log(`\`${command}\` on ${hardware}. Load at the start: ${load.toFixed(1)}.`);
  const results = [];
  for (const listed of suites) {
    if (interrupted) break;
    const { figures, error, seconds } = await runSuite(listed, options);
    console.error(`${listed.name}: ${error ? `FAILED: ${error}` : "done"} (${seconds} s)`);
    if (!json) console.log(`\n### ${listed.title}\n\n${table(figures)}${error ? `\n\n**Failed:** ${error}` : ""}`);
    results.push({ name: listed.name, figures: figures.map(judge), error, seconds });
  }
  if (json) console.log(JSON.stringify({ command, hardware, load, suites: results }, undefined, 2));
  return results.some(({ error }) => error) ? 1 : 0;
}

const code = await main(process.argv.slice(2)).catch((error) => {
  console.error(messageOf(error));
  return 2;
});
// A suite that was given up may still have timers.
process.stdout.write("", () => process.exit(code));
