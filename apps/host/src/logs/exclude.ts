import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, resolve } from "node:path";
import picomatch from "picomatch";
import { expandHome } from "./folders.ts";

const hasDrive = (path: string) => /^[a-z]:/i.test(path);

/** One spelling for comparing: forward slashes, none at the end, and composed accents. */
const plain = (path: string) => path.replaceAll("\\", "/").replace(/\/+$/, "").normalize();

const realOf = (path: string) => (isAbsolute(path) && existsSync(path) ? [plain(realpathSync(path))] : []);

/** A folder and all that lie above it. */
const lineOf = (path: string) => path.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));

/** The pattern as it could be meant: from the working folder, through links, and if relative at any depth. */
function readingsOf(pattern: string): string[] {
  if (hasDrive(pattern) && !isAbsolute(pattern)) return [plain(pattern)];
  const { base, glob } = picomatch.scan(plain(resolve(pattern)));
  const linked = realOf(base).map((folder) => (glob ? `${folder}/${glob}` : folder));
  const anywhere = isAbsolute(pattern) ? [] : [`**/${plain(pattern)}`];
  return [plain(resolve(pattern)), ...realOf(resolve(pattern)), ...linked, ...anywhere];
}

/** Whether a folder is, or lies in, one of these folders or globs. Case never matters: some file systems ignore it. */
export function excludedBy(patterns: readonly string[]): (path: string) => boolean {
  const readings = patterns.filter(Boolean).flatMap((pattern) => readingsOf(expandHome(pattern, homedir())));
  if (readings.length === 0) return () => false;
  // A folder's own name may hold brackets or stars.
  const folders = new Set(readings.map((reading) => reading.toLowerCase()));
  const matches = picomatch(readings.filter(Boolean), { dot: true, nocase: true });

  return (path) => {
    const line = lineOf(plain(path));
    return [...line, ...line.flatMap(realOf).flatMap(lineOf)].some(
      (folder) => folders.has(folder.toLowerCase()) || matches(folder),
    );
  };
}
