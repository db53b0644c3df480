import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import picomatch from "picomatch";
import { expandHome } from "./folders.ts";

const IGNORES_CASE = process.platform !== "linux";
const isRooted = (path: string) => /^([a-z]:)?\//i.test(path);

/** One spelling for comparing: forward slashes, none at the end, composed accents, and no case where paths have none. */
function plain(path: string): string {
  const slashed = path.replaceAll("\\", "/").replace(/\/+$/, "").normalize();
  return IGNORES_CASE || /^[a-z]:/i.test(slashed) ? slashed.toLowerCase() : slashed;
}

const spellingsOf = (path: string) => [path, ...(existsSync(path) ? [realpathSync(path)] : [])].map(plain);

/** Whether a folder is, or lies in, one of these folders or globs. A relative one also matches at any depth. */
export function excludedBy(patterns: readonly string[]): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const expanded = patterns.map((pattern) => expandHome(pattern, homedir()));
  const rooted = expanded.flatMap((pattern) => {
    const { base, glob } = picomatch.scan(pattern.replaceAll("\\", "/"));
    const bases = spellingsOf(/^[a-z]:/i.test(base) ? base : resolve(base));
    return bases.map((folder) => (glob ? `${folder}/${/^[a-z]:/.test(folder) ? glob.toLowerCase() : glob}` : folder));
  });
  const floating = expanded.map(plain).filter((pattern) => pattern !== "" && !isRooted(pattern));
  const globs = [...rooted.filter(Boolean), ...floating.map((pattern) => `**/${pattern}`)];
  const matches = picomatch(globs, { dot: true, nocase: IGNORES_CASE });
  // A folder's own name may hold brackets or stars.
  const folders = new Set([...rooted, ...expanded.flatMap(spellingsOf)]);

  return (path) =>
    spellingsOf(path).some((spelling) => {
      const parts = spelling.split("/");
      const above = parts.map((_, index) => parts.slice(0, index + 1).join("/"));
      return above.some((folder) => folders.has(folder) || matches(folder));
    });
}
