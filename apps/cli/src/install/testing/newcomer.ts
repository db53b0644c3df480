import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const root = resolve(import.meta.dirname, "../../../../..");

/** What npm needs to reach its registry from this machine. */
const REGISTRY_SETTINGS = /^(npm_config_(registry|userconfig)|node_extra_ca_certs|(https?|no)_proxy)$/i;

/** A scratch folder outside the checkout, with a home, npm's caches and a PATH of its own that has no pnpm. */
export class Newcomer {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), "wakeline-install-")));
  readonly env = {
    npm_config_userconfig: join(homedir(), ".npmrc"),
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => REGISTRY_SETTINGS.test(name))),
    npm_config_cache: join(this.folder, "npm-cache"),
    npm_config_audit: "false",
    npm_config_fund: "false",
    npm_config_update_notifier: "false",
    PATH: join(this.folder, "bin"),
  };

  constructor() {
    mkdirSync(this.env.PATH);
    const taken = new Set(["pnpm", "pnpx", "wakeline"]);
    const folders = [dirname(process.execPath), ...(process.env.PATH ?? "").split(delimiter)];
    for (const folder of folders.filter((each) => existsSync(each) && !each.includes("node_modules"))) {
      for (const name of readdirSync(folder).filter((each) => !taken.has(each))) {
        taken.add(name);
        symlinkSync(resolve(folder, name), join(this.env.PATH, name));
      }
    }
  }

  /** What a command prints. It must exit 0. */
  async run(program: string, args: readonly string[], cwd = this.folder): Promise<string> {
    const env = { ...this.env, HOME: this.folder };
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 24 })).stdout;
  }

  /** Commits the working tree, as it is now, to a repository in the scratch folder, and gives its URL. */
  async publish(): Promise<string> {
    const repository = join(this.folder, "wakeline.git");
    await this.run("git", ["init", "--bare", repository]);
    const git = [
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.com",
      "--git-dir",
      repository,
      "--work-tree",
      root,
    ];
    await this.run("git", [...git, "add", "--all"], root);
    await this.run("git", [...git, "commit", "--message", "The working tree"], root);
    return pathToFileURL(repository).href;
  }

  /** It holds so many files that deleting them synchronously outlasts vitest's wait for its worker. */
  async remove(): Promise<void> {
    await this.run("rm", ["-rf", this.folder], tmpdir());
  }
}
