import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Scene } from "./script.ts";

/** As much of a git checkout for each scene as it takes to be a project, or a worktree of one. */
export function makeCheckouts(folder: string, scenes: readonly Scene[]): void {
  for (const { name, worktreeOf } of scenes) {
    const git = worktreeOf ? join(folder, worktreeOf, ".git", "worktrees", name) : join(folder, name, ".git");
    mkdirSync(git, { recursive: true });
    if (worktreeOf) {
      mkdirSync(join(folder, name));
      writeFileSync(join(folder, name, ".git"), `gitdir: ${git}\n`);
      writeFileSync(join(git, "commondir"), "../..\n");
    } else writeFileSync(join(git, "config"), `[remote "origin"]\n\turl = https://example.com/demo/${name}.git\n`);
  }
}
