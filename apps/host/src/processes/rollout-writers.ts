import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { basename } from "node:path";
import * as Effect from "effect/Effect";
import { eachInTurn } from "../logs/pacing.ts";
import { type LocalProcess, orNothing, outputOf, statOf } from "./liveness.ts";

const PROGRAM = "codex";
/** Linux gives a descriptor's link this mode bit when it is open for writing. */
const WRITABLE = 0o200;

/** Codex processes by the names of the files that they hold open for writing. */
export type Writers = Map<string, LocalProcess>;

const linuxWriters = Effect.gen(function* () {
  const writers: Writers = new Map();
  const pids = (orNothing(() => readdirSync("/proc")) ?? []).map(Number).filter(Number.isInteger);
  yield* eachInTurn(pids, (pid) => {
    if (!orNothing(() => readFileSync(`/proc/${pid}/comm`, "utf8"))?.startsWith(PROGRAM)) return;
    const writer = { pid, start: statOf(pid)?.start };
    for (const fd of orNothing(() => readdirSync(`/proc/${pid}/fd`)) ?? []) {
      const link = `/proc/${pid}/fd/${fd}`;
      const path = orNothing(() => (lstatSync(link).mode & WRITABLE ? readlinkSync(link) : undefined));
      if (path) writers.set(basename(path), writer);
    }
  });
  return writers;
});

/** Reads `lsof -F pfan`: a field a line, named by its first letter. */
export function parseLsof(output: string): Writers {
  const writers: Writers = new Map();
  let pid = 0;
  let writes = false;
  for (const line of output.split("\n")) {
    const value = line.slice(1);
    if (line.startsWith("p")) pid = Number(value);
    else if (line.startsWith("f")) writes = false;
    else if (line.startsWith("a")) writes = value === "w" || value === "u";
    else if (line.startsWith("n") && writes && pid > 0) writers.set(basename(value), { pid });
  }
  return writers;
}

/** Codex keeps a thread's rollout open while it runs it. Windows does not tell who holds a file. */
export const rolloutWriters: Effect.Effect<Writers> =
  process.platform === "linux"
    ? linuxWriters
    : process.platform === "darwin"
      ? Effect.map(outputOf("/usr/sbin/lsof", ["-nPw", "-F", "pfan", "-c", PROGRAM]), parseLsof)
      : Effect.sync(() => new Map());
