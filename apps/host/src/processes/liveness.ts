import { execFile } from "node:child_process";
import { readFileSync, readlinkSync } from "node:fs";
import type { RegistryEntry } from "@wakeline/agents";
import * as Effect from "effect/Effect";
import { codeOf } from "../logs/discovery.ts";

const PROGRAM_TIMEOUT_MS = 5000;

/** A process of this machine. `start` tells it from a later one with the same pid, where Linux gives that. */
export interface LocalProcess {
  readonly pid: number;
  readonly start?: string;
}

export function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** What one of the system's own programs prints, in the C locale and UTC. Empty if it cannot be run. */
export const outputOf = (program: string, args: readonly string[]): Effect.Effect<string> =>
  Effect.callback((resume, signal) => {
    const options = { env: { LC_ALL: "C", TZ: "UTC" }, timeout: PROGRAM_TIMEOUT_MS, signal };
    execFile(program, args, options, (_error, stdout) => resume(Effect.succeed(stdout)));
  });

/** Linux's state and start time of a process. Its name comes before them, and may hold brackets and spaces. */
export function statOf(pid: number): { state?: string; start?: string } | undefined {
  if (process.platform !== "linux") return undefined;
  const text = orNothing(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const fields = text?.slice(text.lastIndexOf(")") + 2).split(" ");
  return fields && { state: fields[0], start: fields[19] };
}

/** Signal 0 only asks whether the process could be signalled. */
function presenceOf(pid: number): "ours" | "another's" | "none" {
  try {
    process.kill(pid, 0);
    return "ours";
  } catch (error) {
    return codeOf(error) === "ESRCH" ? "none" : "another's";
  }
}

/** True only on proof. */
export function hasEnded({ pid, start }: LocalProcess): boolean {
  const stat = statOf(pid);
  if (!stat) return presenceOf(pid) === "none";
  return stat.state === "Z" || (start !== undefined && stat.start !== start);
}

/** How Claude Code names the pids that this host can see. On Windows it is not known. */
export function ownPidDomain(): string | undefined {
  if (process.platform === "darwin") return "darwin";
  if (process.platform !== "linux") return undefined;
  const machine = orNothing(() => readFileSync("/etc/machine-id", "utf8").trim());
  const namespace = orNothing(() => readlinkSync("/proc/self/ns/pid"));
  return machine && namespace && `linux:${machine}:${namespace}`;
}

/**
 * Finds the process that wrote a registry entry. A config folder can be shared with a container or another machine,
 * whose pids mean nothing here, so a process that is not found has `ended` only if the entry is surely from here.
 */
export const findProcess = (entry: RegistryEntry): Effect.Effect<LocalProcess | "ended" | "unknown"> =>
  Effect.gen(function* () {
    const { pid, procStart, pidDomain } = entry;
    const fromHere = pidDomain !== undefined && pidDomain === ownPidDomain();
    const notFound = fromHere ? "ended" : "unknown";
    if (pidDomain !== undefined && !pidDomain.startsWith(process.platform.slice(0, 3))) return "unknown";
    if (hasEnded({ pid })) return notFound;

    const start = statOf(pid)?.start;
    if (start && procStart && /^\d+$/.test(procStart)) return start === procStart ? { pid, start } : notFound;
    if (process.platform === "darwin" && procStart) {
      const started = Date.parse(`${yield* outputOf("/bin/ps", ["-o", "lstart=", "-p", String(pid)])} UTC`);
      const recorded = Date.parse(`${procStart} UTC`);
      if (Math.abs(started - recorded) > 1000) return notFound;
    }
    const elsewhere = process.platform === "linux" && pidDomain !== undefined && !fromHere;
    return !elsewhere && presenceOf(pid) === "ours" ? { pid, start } : "unknown";
  });
