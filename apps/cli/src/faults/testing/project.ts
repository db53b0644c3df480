import { appendFileSync, mkdirSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ClaudeWriter } from "@wakeline/agents/writers/claude";
import { CodexWriter } from "@wakeline/agents/writers/codex";
import { Tape, type WrittenLine } from "@wakeline/agents/writers/tape";
import type { Chance } from "./chance.ts";
import type { Daemon } from "./daemon.ts";
import { CLAUDE_ROUNDS, CODEX_ROUNDS } from "./rounds.ts";

const ROUNDS_A_SESSION = 4;
/** A person who has not been told of the last finish prompts again after this long. A quicker prompt may join its round. */
const PATIENCE_MS = 7_000;

/** A project in which a scripted agent works round after round, on its machine's clock. */
export class Project {
  readonly host: Daemon;
  readonly path: string;
  /** Rounds whose last line has been written. */
  rounds = 0;
  bytes = 0;
  /** The ids of its alerts, as they arrive. */
  readonly alerts = new Set<string>();
  readonly #lines: WrittenLine[] = [];
  readonly #tape: Tape;
  readonly #program: "claude" | "codex";
  readonly #chance: Chance;

  constructor(host: Daemon, program: "claude" | "codex", chance: Chance) {
    this.host = host;
    this.#program = program;
    this.#chance = chance;
    const seed = chance.between(1, 0xffffff);
    this.path = join(host.machine.home, `${program} проект-${seed}`);
    mkdirSync(this.path);
    this.#tape = new Tape({ at: 0, seed, sink: (line) => this.#lines.push(line) });
  }

  /** Ends with the round that is open when `stop` aborts. */
  async work(stop: AbortSignal): Promise<void> {
    for (let nextRound = this.#session(); !stop.aborted;) {
      const round = nextRound();
      while (await this.#step(round)) await sleep(this.#chance.between(30, 900));
      if (this.rounds % ROUNDS_A_SESSION === 0) nextRound = this.#session();
      const patience = performance.now() + PATIENCE_MS;
      while (this.alerts.size < this.rounds && performance.now() < patience) await sleep(100);
    }
  }

  /** Its log begins with its first round. */
  #session() {
    const chance = this.#chance;
    const place = { cwd: this.path };
    let claude: ClaudeWriter | undefined;
    let codex: CodexWriter | undefined;
    return () => {
      this.#tape.at = this.host.now();
      if (this.#program === "claude") {
        claude ??= new ClaudeWriter(this.#tape, place);
        return chance.pick(CLAUDE_ROUNDS)(claude, chance);
      }
      codex ??= new CodexWriter(this.#tape, place);
      return chance.pick(CODEX_ROUNDS)(codex, chance);
    };
  }

  async #step(round: Generator<undefined>): Promise<boolean> {
    this.#tape.at = this.host.now();
    const { done } = round.next();
    for (const { path, text } of this.#lines.splice(0)) {
      const bytes = Buffer.from(`${text}\n`);
      const cut = this.#chance.oneIn(8) ? this.#chance.between(1, bytes.length - 3) : 0;
      if (cut > 0) {
        this.#append(path, bytes.subarray(0, cut));
        await sleep(10);
      }
      this.#append(path, bytes.subarray(cut));
    }
    if (done) this.rounds++;
    return !done;
  }

  #append(path: string, bytes: Buffer): void {
    const { claudeDir, codexDir } = this.host.machine;
    const file = join(this.#program === "claude" ? claudeDir : codexDir, path);
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, bytes);
    const now = new Date(this.host.now());
    utimesSync(file, now, now);
    if (path.endsWith(".jsonl")) this.bytes += bytes.length;
  }
}
