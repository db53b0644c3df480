import { ClaudeWriter } from "@wakeline/agents/writers/claude";
import { CodexWriter } from "@wakeline/agents/writers/codex";
import type { Tape } from "@wakeline/agents/writers/tape";
import type { Random } from "./random.ts";
import type { Text } from "./text.ts";

/** What a session is written with. */
export interface Stage {
  readonly tape: Tape;
  readonly random: Random;
  readonly text: Text;
  /** The bytes written to the tape so far. */
  readonly written: () => number;
  /** The text of the next prompt. Each leads to one finish. */
  readonly prompt: () => string;
}

/** Sizes in bytes: of the top-level log, and of each worker's. */
export interface Plan {
  readonly cwd: string;
  readonly bytes: number;
  readonly workers: readonly number[];
}

const TURN_BYTES = 30_000;

function sharedStep({ tape, random, text }: Stage, log: ClaudeWriter | CodexWriter): void {
  tape.wait(random.around(1500));
  if (random.next() < 0.12) log.think(text.prose(random.around(400)));
  if (random.next() < 0.4) log.say(text.markdown(random.around(150, 1.3)));
  if (random.next() < 0.25) log.edit(text.path(), 1 + random.below(300), text.patch(random.around(1200)));
  else log.run(text.command(), text.output(random.around(500, 1.5)), random.next() < 0.07 ? 1 : 0);
}

function claudeStep(stage: Stage, log: ClaudeWriter): void {
  const { random, text } = stage;
  if (random.next() < 0.25) log.read(text.path(), text.code(random.around(3000, 1.2)));
  else sharedStep(stage, log);
  for (let left = random.below(5); left > 0; left--) {
    log.record("progress", { data: { type: "bash_progress", output: text.output(random.around(250)) } });
  }
  if (random.next() < 0.16) {
    log.record("attachment", { attachment: { type: "skill_listing", content: text.prose(random.around(2600)) } });
  }
}

function fill({ written }: Stage, bytes: number, step: () => void): void {
  const end = written() + bytes;
  do step();
  while (written() < end);
}

/** Turns until the log has its size, the first of them with the workers. */
function turns(stage: Stage, bytes: number, log: ClaudeWriter | CodexWriter, parts: { step(): void; workers(): void }) {
  const { tape, random, text, written } = stage;
  let left = bytes;
  do {
    log.prompt(stage.prompt());
    if (left === bytes) parts.workers();
    const start = written();
    fill(stage, Math.min(left, random.around(TURN_BYTES)), parts.step);
    log.finish(text.markdown(random.around(700)));
    left -= written() - start;
    tape.wait(5000 + random.around(20_000));
  } while (left > 0);
  log.title(text.phrase(5));
}

/** Returns the agent's key. */
export function claudeSession(stage: Stage, plan: Plan): string {
  const { text } = stage;
  const log = new ClaudeWriter(stage.tape, plan);
  turns(stage, plan.bytes, log, {
    step: () => claudeStep(stage, log),
    workers() {
      for (const bytes of plan.workers) {
        const worker = log.spawn(text.phrase(4), text.prose(500));
        log.finish(text.prose(80));
        fill(stage, bytes, () => claudeStep(stage, worker.log));
        const result = text.markdown(900);
        worker.log.finish(result);
        log.wake(worker, { status: "completed", summary: `Agent "${worker.description}" completed`, result });
      }
    },
  });
  return log.session;
}

export function codexSession(stage: Stage, plan: Plan): string {
  const { text } = stage;
  const log = new CodexWriter(stage.tape, { cwd: plan.cwd, meta: { base_instructions: { text: text.prose(18_000) } } });
  log.response("message", { role: "developer", content: [{ type: "input_text", text: text.prose(12_000) }] });
  turns(stage, plan.bytes, log, {
    step: () => sharedStep(stage, log),
    workers() {
      for (const [index, bytes] of plan.workers.entries()) {
        const worker = log.spawn(`part_${index}`, text.prose(500));
        fill(stage, bytes, () => sharedStep(stage, worker));
        log.receive(worker, text.markdown(900));
      }
    },
  });
  return log.id;
}
