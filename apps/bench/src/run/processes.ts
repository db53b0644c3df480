import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "./measure.ts";
import type { Run } from "./run.ts";

export interface Program {
  readonly args: readonly string[];
  readonly home: string;
  readonly env?: Readonly<Record<string, string>>;
}

const STOPS_WITHIN_MS = 20_000;
const SHOWN_ERROR_CHARS = 2000;

/** Starts Node with a cleared environment. It is stopped, at the latest, when the run's scope closes. */
export function startNode(run: Run, { args, home, env }: Program) {
  const startedAt = performance.now();
  const child = spawn(process.execPath, args, { cwd: home, env: { PATH: process.env.PATH, HOME: home, ...env } });
  const closed = once(child, "close");
  let [output, errors] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
  });
  child.stderr.setEncoding("utf8").on("data", (text) => {
    errors = (errors + text).slice(-SHOWN_ERROR_CHARS);
  });
  const failure = () => new Error(`node ${args.join(" ")} ended with ${child.exitCode ?? child.signalCode}: ${errors}`);

  async function stop() {
    child.kill();
    const impatient = setTimeout(() => child.kill("SIGKILL"), STOPS_WITHIN_MS);
    await closed;
    clearTimeout(impatient);
  }
  run.defer(stop);

  return {
    pid: child.pid ?? 0,
    stdin: child.stdin,
    startedAt,
    stop,
    /** The first loopback address that it prints. */
    address: () =>
      new Promise<string>((resolve, reject) => {
        child.stdout.on("data", () => {
          const url = /http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0];
          if (url) resolve(url);
        });
        closed.then(() => reject(failure()), reject);
      }),
    /** All that it printed, once it has ended well. */
    async output() {
      await closed;
      if (child.exitCode !== 0) throw failure();
      return output;
    },
  };
}

/** Resident memory now, and at its peak. This and `idleOf` read Linux's /proc. */
export function memoryOf(pid: number): { mb: number; peakMb: number } {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const mb = (field: string) => Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
  return { mb: mb("VmRSS"), peakMb: mb("VmHWM") };
}

/** The scheduler counts nanoseconds for each thread; the ticks in `stat` are too coarse for an idle process. */
const cpuMsOf = (pid: number) =>
  sum(
    readdirSync(`/proc/${pid}/task`).map((task) =>
      Number.parseFloat(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8")),
    ),
  ) / 1e6;

export async function cpuPercentDuring(pid: number, work: () => Promise<unknown>): Promise<number> {
  const [cpu, start] = [cpuMsOf(pid), performance.now()];
  await work();
  return (100 * (cpuMsOf(pid) - cpu)) / (performance.now() - start);
}

/** Time for the work after a start to end, and then a window that holds several ends of holds. */
export const idleTimes = (run: Run) =>
  run.size({ settleMs: 30_000, windowMs: 60_000 }, { settleMs: 1500, windowMs: 3000 });

export async function idleOf(run: Run, pid: number): Promise<{ cpu: number; mb: number }> {
  const { settleMs, windowMs } = idleTimes(run);
  await sleep(settleMs);
  return { cpu: await cpuPercentDuring(pid, () => sleep(windowMs)), mb: memoryOf(pid).mb };
}
