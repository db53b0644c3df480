import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { LogFolder } from "@wakeline/wire";

export interface FolderOptions {
  readonly claudeDirs?: readonly string[];
  readonly codexDirs?: readonly string[];
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly home: string;
}

/** The config folders to follow. For each program: those given, else the one in its variable, else its default. */
export function logFolders({ claudeDirs = [], codexDirs = [], env, home }: FolderOptions): LogFolder[] {
  const foldersOf = (program: string, given: readonly string[], fallback: string) => {
    const paths = (given.length > 0 ? given : [fallback]).map((path) => resolve(expandHome(path, home)));
    return [...new Set(paths)].map((path) => ({ program, path, found: existsSync(path) }));
  };
  return [
    ...foldersOf("claude", claudeDirs, env.CLAUDE_CONFIG_DIR || join(home, ".claude")),
    ...foldersOf("codex", codexDirs, env.CODEX_HOME || join(home, ".codex")),
  ];
}

/** No shell expands a `~` in a config file or in `--flag=~/x`. */
export const expandHome = (path: string, home: string): string => path.replace(/^~(?=$|[\\/])/, () => home);
