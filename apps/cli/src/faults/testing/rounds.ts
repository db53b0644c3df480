import type { ClaudeWriter } from "@wakeline/agents/writers/claude";
import type { CodexWriter } from "@wakeline/agents/writers/codex";
import type { Chance } from "./chance.ts";

// A round is a generator that pauses at each `yield`. Most have a stretch that a lost or late line would make look finished.

type Round<Log> = (log: Log, chance: Chance) => Generator<undefined>;

/** A few are large enough to be clipped, and to span many reads and packets. */
const output = (chance: Chance) =>
  `${chance.between(0, 1e9)} 通过 тест 🙂 \u0000 "\\"\n`.repeat(chance.oneIn(25) ? 3000 : chance.between(1, 12));

function* work(log: ClaudeWriter | CodexWriter, chance: Chance) {
  for (let step = chance.between(1, 4); step > 0; step--) {
    log.say(`Step ${chance.between(0, 1e9)}.`);
    const end = log.start(`make check-${step}`);
    yield;
    end(output(chance));
    yield;
  }
}

function* plain(log: ClaudeWriter | CodexWriter, chance: Chance) {
  log.prompt("Fix the build");
  yield* work(log, chance);
  log.finish("It builds.");
}

export const CLAUDE_ROUNDS: readonly Round<ClaudeWriter>[] = [
  plain,
  function* withWorker(log, chance) {
    log.prompt("Have the parser reviewed");
    const worker = log.spawn("Review", "Review the parser");
    log.finish("The review is under way.");
    yield;
    yield* work(worker.log, chance);
    worker.log.finish("Nothing to change.");
    log.wake(worker, { status: "completed", summary: "Review finished", result: "Nothing to change." });
    yield* work(log, chance);
    log.finish("The review found nothing.");
  },
  function* withShell(log, chance) {
    log.prompt("Run the slow tests");
    const shell = log.background("make slow-tests", "Slow tests");
    log.finish("They are running.");
    for (let pauses = chance.between(2, 8); pauses > 0; pauses--) yield;
    log.wake(shell, { status: "completed", summary: "Slow tests completed" });
    yield;
    log.finish("They pass.");
  },
];

export const CODEX_ROUNDS: readonly Round<CodexWriter>[] = [
  plain,
  function* withWorker(log, chance) {
    log.prompt("Port the exporter");
    const worker = log.spawn(`port_${chance.between(0, 1e9)}`, "Port it");
    yield* work(log, chance);
    log.finish("A worker is on it.");
    yield;
    yield* work(worker, chance);
    log.receive(worker, "Ported.");
  },
];
