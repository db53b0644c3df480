import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Run } from "./run.ts";

const INSTALLS_WITHIN_MS = 600_000;

/** Installs a package into the scratch folder, once, and gives its folder. Only those in `built` may run scripts. */
export function installPeer(run: Run, peer: { name: string; version: string; built?: readonly string[] }): string {
  const cwd = join(run.options.scratch, "peers", `${peer.name.replace("/", "+")}@${peer.version}`);
  if (!existsSync(join(cwd, "installed"))) {
    console.error(`Installing ${peer.name} ${peer.version} into ${cwd}`);
    mkdirSync(cwd, { recursive: true });
    const allowScripts = Object.fromEntries((peer.built ?? []).map((name) => [name, true]));
    writeFileSync(
      join(cwd, "package.json"),
      JSON.stringify({ dependencies: { [peer.name]: peer.version }, allowScripts }),
    );
    const npm = (...args: string[]) => execFileSync("npm", args, { cwd, stdio: "pipe", timeout: INSTALLS_WITHIN_MS });
    npm("install", "--ignore-scripts", "--no-audit", "--no-fund");
    if (peer.built) npm("rebuild", ...peer.built);
    writeFileSync(join(cwd, "installed"), "");
  }
  return join(cwd, "node_modules", peer.name);
}
