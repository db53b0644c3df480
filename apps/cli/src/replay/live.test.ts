import { utimesSync } from "node:fs";
import { join } from "node:path";
import { ClaudeWriter } from "@wakeline/agents/writers/claude";
import { CodexWriter } from "@wakeline/agents/writers/codex";
import { Tape } from "@wakeline/agents/writers/tape";
import { readLogs } from "@wakeline/host/logs/read-logs";
import { append } from "@wakeline/host/logs/testing/folder";
import { makeRig } from "@wakeline/host/logs/testing/rig";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { reportOf } from "./report.ts";

/** The test's clock runs with the real one, so every pause is far longer than a slow machine's delays. */
const BEAT = 30_000;
const cwd = "/work/shop";
const done = { status: "completed", summary: "Done" };

// Each story is one agent's round. It yields wherever the others may get a word in.
const STORIES = {
  *plain(tape) {
    const log = new ClaudeWriter(tape, { cwd });
    log.prompt("Go");
    yield;
    log.finish("Done");
  },
  *shell(tape, command = "npm test", status = "completed") {
    const log = new ClaudeWriter(tape, { cwd });
    log.prompt("Go");
    const job = log.background(command, "Run it");
    log.finish("Started");
    yield;
    log.wake(job, { ...done, status });
    yield;
    log.finish("Over");
  },
  service: (tape) => STORIES.shell(tape, "npm run dev", "failed"),
  *worker(tape) {
    const log = new ClaudeWriter(tape, { cwd });
    log.prompt("Go");
    const worker = log.spawn("Build", "Build it");
    log.finish("Delegated");
    yield;
    const job = worker.log.background("make", "Make");
    worker.log.finish("Waiting");
    log.wake(worker, { ...done, summary: "It is waiting on its own background work" });
    log.finish("Still going");
    yield;
    worker.log.wake(job, done);
    yield;
    worker.log.finish("Built");
    log.wake({ ...worker, call: "" }, done);
    log.finish("Built");
  },
  *queued(tape) {
    const log = new ClaudeWriter(tape, { cwd });
    log.prompt("Go");
    log.queue("Then this");
    yield;
    log.finish("First");
    log.prompt("Then this");
    yield;
    log.finish("Second");
  },
  *failure(tape) {
    const log = new ClaudeWriter(tape, { cwd });
    log.prompt("Go");
    yield;
    log.fail("Overloaded");
  },
  *grandchild(tape) {
    const log = new CodexWriter(tape, { cwd });
    log.prompt("Go");
    const child = log.spawn("audit", "Audit it");
    log.finish("Delegated");
    yield;
    const grandchild = child.spawn("part", "Audit a part");
    child.finish("Delegated");
    yield;
    grandchild.finish("Clean");
  },
  *escape(tape) {
    const log = new CodexWriter(tape, { cwd });
    log.prompt("Go");
    yield;
    log.interrupt();
  },
};

const story = fc.constantFrom(...Object.keys(STORIES));
const beat = fc.record({
  begins: fc.option(story, { nil: undefined, freq: 2 }),
  goesOn: fc.nat(),
  host: fc.constantFrom("runs", "runs", "runs", "restarts", "is off", "is off"),
  /** How many lines are written before the host looks. */
  stride: fc.constantFrom(1, 2, 100),
});
const plays = await fc.sample(fc.array(beat, { minLength: 24, maxLength: 24 }), { seed: 20270102, numRuns: 12 });

it.each(plays.map((beats, seed) => ({ beats, seed })))(
  "follows to the finishes that replay finds: play $seed",
  async ({ beats, seed }) => {
    const rig = await makeRig();
    await rig.start();
    const lines = [];
    const tape = new Tape({ at: rig.now(), seed, sink: (line) => lines.push(line) });
    const underWay = [];
    const finishes = [];
    let running = true;

    async function play({ begins, goesOn = 0, host = "runs", stride = 1 }) {
      if (host !== "runs") await rig.stop();
      running &&= host === "runs";
      rig.skip(BEAT);
      if (!running && host !== "is off") await rig.start();
      running = host !== "is off";
      if (running) {
        await rig.catchUp();
        for (const { alert, channel } of (await rig.call("claimAlerts", { channels: [rig.machine] })).claims) {
          await rig.call("acknowledgeAlert", { alert: alert.id, channel, sent: true });
          if (alert.kind === "finished" && alert.project.machine === rig.machine) finishes.push(alert.at);
        }
      }

      tape.at = rig.now();
      const begun = begins && underWay.length < 2;
      if (begun) underWay.push(STORIES[begins](tape));
      const index = begun ? underWay.length - 1 : goesOn % underWay.length;
      if (underWay[index]?.next().done) underWay.splice(index, 1);
      for (const [count, { path, text }] of lines.splice(0).entries()) {
        const file = append(join(path.startsWith("projects/") ? rig.claudeDir : rig.codexDir, path), `${text}\n`);
        utimesSync(file, rig.now() / 1000, rig.now() / 1000);
        if (running && count % stride === 0) await rig.catchUp();
      }
    }

    for (const each of beats) await play(each);
    while (underWay.length > 0) await play({});
    await play({});

    const folders = [
      { program: "claude", path: rig.claudeDir, found: true },
      { program: "codex", path: rig.codexDir, found: true },
    ];
    const replayed = reportOf(readLogs({ folders }), rig.now(), {}).finishes.map(({ at }) => Date.parse(at));
    const nearest = (at) => replayed.find((other) => Math.abs(other - at) < BEAT / 2) ?? at;
    expect(replayed.length).toBeGreaterThan(0);
    expect(finishes.map(nearest)).toEqual(replayed);
  },
);
