import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import type { ProjectPlace } from "@wakeline/wire";

export interface Checkout {
  readonly project: ProjectPlace;
  /** The folder of the repository that it is a worktree of, or else its own. */
  readonly main: string;
}

/** The git top level of a working folder, else that folder as recorded: it may be gone, or of another system. */
export function checkoutOf(cwd: string): Checkout {
  for (let path = cwd; isAbsolute(path); path = dirname(path)) {
    const gitFolder = gitFolderOf(path);
    if (gitFolder) {
      const main = basename(gitFolder) === ".git" ? dirname(gitFolder) : gitFolder;
      const remote = remoteOf(textOf(join(gitFolder, "config")));
      return { project: { path: resolve(path), repository: remote ?? main }, main };
    }
    if (path === dirname(path)) break;
  }
  const path = cwd.replace(/(?<=[^:\\/])[\\/]+$/, "");
  return { project: { path }, main: path };
}

/** The git folder that all worktrees share, if `path` is the top of a checkout. */
function gitFolderOf(path: string): string | undefined {
  const dotGit = join(path, ".git");
  if (!existsSync(dotGit)) return undefined;
  // Codex's sandbox makes an empty `.git` in each folder that it may write to, the temporary folder among them.
  if (statSync(dotGit).isDirectory()) return existsSync(join(dotGit, "config")) ? dotGit : undefined;
  const linked = /^gitdir: *(.+)/.exec(textOf(dotGit))?.[1];
  return linked && resolve(path, linked, textOf(resolve(path, linked, "commondir")));
}

function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8").trim();
  } catch {
    return "";
  }
}

/** `host/owner/name` of `origin`, or of the first remote: the same for SSH and HTTPS, and free of credentials. */
function remoteOf(config: string): string | undefined {
  const remotes = config.split(/^\s*\[/m).filter((section) => /^remote\s/i.test(section));
  const remote = remotes.find((section) => /^remote\s+"origin"/i.test(section)) ?? remotes[0];
  const url = /^\s*url\s*=\s*"?([^\s"]+)/im.exec(remote ?? "")?.[1] ?? "";
  const [, host, path] =
    /^[a-z+]+:\/\/(?:.*@)?([\w.-]+)(?::\d+)?\/([^?#]+)/i.exec(url) ??
    /^(?:.*@)?([\w.-]{2,}):(?![/:]{2}|:)([^?#@]+)$/.exec(url) ??
    [];
  return host && path && `${host.toLowerCase()}/${path.replace(/^\/+|(\.git)?\/*$/g, "")}`;
}
