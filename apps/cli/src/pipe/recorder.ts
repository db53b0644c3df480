import { claudeStreamReader } from "@wakeline/agents/claude/stream";
import { splitLines } from "@wakeline/host/logs/lines";
import { checkoutOf } from "@wakeline/host/logs/project";
import type { Event, ProjectPlace } from "@wakeline/wire";
import { Backlog } from "./backlog.ts";

/** Turns the stream's bytes into a backlog of events. Nothing before the run's first line counts. */
export class Recorder {
  readonly backlog = new Backlog();
  project: ProjectPlace | undefined;
  /** Why it records no more. */
  stopped: "excluded" | "full" | undefined;

  readonly #isExcluded: (cwd: string) => boolean;
  #state = claudeStreamReader.start();
  #agent: string | undefined;
  #chunk: Buffer | undefined;
  readonly #batches = splitLines(this.#chunks(), 0);

  constructor(isExcluded: (cwd: string) => boolean) {
    this.#isExcluded = isExcluded;
  }

  /** `splitLines` pulls one chunk for each batch that is asked of it. */
  *#chunks(): Generator<Buffer> {
    while (this.#chunk) yield this.#chunk;
  }

  /** Takes the next chunk, or with none the stream's end. */
  take(chunk: Buffer | undefined, now: number): void {
    this.#chunk = chunk;
    const batch = this.#batches.next();
    for (const { text } of batch.done ? [] : batch.value.lines) {
      if (this.stopped) return;
      // The reader makes a placeholder of what is not JSON.
      const line = text ?? "This line was too long to record.";
      const { state, events } = claudeStreamReader.read(this.#state, line, now);
      this.#state = state;
      this.#add(events, line.length);
    }
    // The stream ends with its process, so a turn that is still open never finishes.
    if (!chunk && this.#agent)
      this.#add([{ type: "process", state: "gone", agent: this.#agent, key: `stream-end:${now}`, at: now }], 0);
  }

  #add(events: readonly Event[], chars: number): void {
    for (const event of events) {
      if (event.type !== "agent" || event.parent) continue;
      const cwd = event.cwd ?? process.cwd();
      if (this.#isExcluded(cwd)) this.stopped = "excluded";
      this.#agent = event.agent;
      this.project ??= checkoutOf(cwd).project;
    }
    if (this.backlog.isFull) this.stopped ??= "full";
    if (this.project && !this.stopped) this.backlog.add(events, chars);
  }
}
