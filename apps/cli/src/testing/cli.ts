import { spawn } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { builtCli } from "./build.ts";

export interface Ended {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface RunOptions {
  readonly env?: Record<string, string>;
  readonly cwd?: string;
  /** Signals go to all of its processes, as a terminal's do. */
  readonly group?: boolean;
}

/** A throwaway home, in which the built command runs as real processes with a cleared environment. */
export class Machine {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), "wakeline-test-")));
  readonly dataDir = join(this.home, "data");
  readonly claudeDir = join(this.home, ".claude");
  readonly codexDir = join(this.home, ".codex");
  readonly #stops: ((signal: NodeJS.Signals) => Promise<Ended>)[] = [];
  readonly #command: () => [string, ...string[]];

  /** `command` gives the words that start Wakeline. */
  constructor(command = (): [string, ...string[]] => [process.execPath, builtCli()]) {
    this.#command = command;
  }

  /** Starts a command and leaves its standard input open. */
  start(args: readonly string[], { env, cwd = this.home, group }: RunOptions = {}) {
    const [program, ...words] = this.#command();
    const child = spawn(program, [...words, ...args], {
      cwd,
      detached: group,
      env: {
        PATH: process.env.PATH,
        HOME: this.home,
        USERPROFILE: this.home,
        WAKELINE_DATA_DIR: this.dataDir,
        WAKELINE_DESKTOP: "false",
        WAKELINE_OPEN: "false",
        ...env,
      },
    });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    child.stdin.on("error", () => {});
    const ended = new Promise<Ended>((resolve) => child.on("close", (code) => resolve({ code, ...output })));
    const stop = (signal: NodeJS.Signals = "SIGTERM") => {
      if (group && child.pid && !child.stdout.closed) process.kill(-child.pid, signal);
      else child.kill(signal);
      return ended;
    };
    this.#stops.push(stop);

    /** The first match in its output. It rejects if the process ends without one. */
    const says = (pattern: RegExp, name: "stdout" | "stderr" = "stdout") =>
      new Promise<string>((resolve, reject) => {
        const look = () => {
          const match = pattern.exec(output[name]);
          if (match) resolve(match[0]);
        };
        child[name].on("data", look);
        look();
        ended.then(() => reject(new Error(`It ended without saying ${pattern}:\n${output.stdout}${output.stderr}`)));
      });
    return { child, output, ended, stop, says };
  }

  /** Runs a command to its end. */
  run(args: readonly string[], { input, ...options }: RunOptions & { input?: string | Buffer } = {}): Promise<Ended> {
    const { child, ended } = this.start(args, options);
    child.stdin.end(input);
    return ended;
  }

  /** What a command prints with `--json`. It must exit 0. */
  async json(args: readonly string[], options?: RunOptions) {
    const { code, stdout, stderr } = await this.run([...args, "--json"], options);
    if (code !== 0) throw new Error(`wakeline ${args.join(" ")} exited ${code}: ${stderr}`);
    return JSON.parse(stdout);
  }

  /** Starts `up`, `service` or `host` on a free port, and waits for its address. */
  async serve(args: readonly string[], options?: RunOptions) {
    const started = this.start(["--port", "0", ...args], options);
    return { ...started, url: await started.says(/http:\/\/127\.0\.0\.1:\d+(?=\s)/) };
  }

  /** Appends to a file under the home, making its folders. */
  append(path: string, text: string): void {
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, text);
  }

  /** Ends its processes, and deletes the home. */
  async remove(): Promise<void> {
    await Promise.all(this.#stops.map((stop) => stop("SIGKILL")));
    rmSync(this.home, { recursive: true, force: true });
  }
}
