import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Machine } from "../../testing/cli.ts";
import { until } from "./until.ts";

const PRELOAD = `--require ${JSON.stringify(join(import.meta.dirname, "skew.cjs"))}`;

/** A machine with a clock of its own, and one Wakeline process that is started again whenever it ends. */
export class Daemon {
  readonly name: string;
  readonly machine = new Machine();
  /** What it said each time that it ended by itself after a good start. */
  readonly crashes: string[] = [];
  /** Set while it listens. */
  port: number | undefined;
  readonly #outputs: { stderr: string }[] = [];
  #skew = 0;
  #process: ReturnType<Machine["start"]> | undefined;
  #dataDir = this.machine.dataDir;
  #wanted = true;

  constructor(name: string) {
    this.name = name;
    for (const folder of [join(this.machine.claudeDir, "projects"), join(this.machine.codexDir, "sessions")]) {
      mkdirSync(folder, { recursive: true });
    }
    this.setClock(0);
  }

  get pid() {
    return this.#process?.child.pid;
  }

  /** The standard error of all its processes. */
  get said() {
    return this.#outputs.map(({ stderr }) => stderr).join("");
  }

  get token() {
    return readFileSync(join(this.#dataDir, "token"), "utf8").trim();
  }

  now = () => Date.now() + this.#skew;

  /** Puts its clock this far from the true time. */
  setClock(skew: number): void {
    this.#skew = skew;
    const path = join(this.machine.home, "skew");
    writeFileSync(`${path}.new`, String(this.#skew));
    renameSync(`${path}.new`, path);
  }

  /** Returns once it listens for the first time. */
  async run(args: readonly string[], env: Record<string, string> = {}): Promise<void> {
    this.#dataDir = env.WAKELINE_DATA_DIR ?? this.#dataDir;
    void this.#keepRunning([...args, "--port", "0", "--machine", this.name], { ...env, NODE_OPTIONS: PRELOAD });
    await this.listening();
  }

  async #keepRunning(args: readonly string[], env: Record<string, string>) {
    while (this.#wanted) {
      const started = this.machine.start(args, { env });
      this.#process = started;
      this.#outputs.push(started.output);
      const url = await started.says(/http:\/\/127\.0\.0\.1:\d+(?=\s)/).catch(() => undefined);
      if (url) this.port = Number(new URL(url).port);
      const { stderr } = await started.ended;
      this.port = undefined;
      if (url && !started.child.killed) this.crashes.push(`${this.name}: ${stderr.slice(-2000)}`);
      await sleep(300);
    }
  }

  listening = () =>
    until(`${this.name} listens`, () => {
      if (this.port === undefined) throw new Error(this.said);
      return `http://127.0.0.1:${this.port}`;
    });

  kill = (signal: NodeJS.Signals = "SIGKILL") => this.#process?.stop(signal);

  remove(): Promise<void> {
    this.#wanted = false;
    return this.machine.remove();
  }
}
