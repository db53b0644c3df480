import { readFileSync } from "node:fs";

/** A process's resident memory, as Linux counts it. */
export const residentMiB = (pid: number | undefined) =>
  Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
