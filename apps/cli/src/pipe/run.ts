import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { isExcluded } from "../connect/excluded.ts";
import type { Given } from "../settings/definitions.ts";
import { loadSettings } from "../settings/load.ts";
import { CommandError, messageOf } from "../terminal/failure.ts";
import { warn, write } from "../terminal/output.ts";
import { Recorder } from "./recorder.ts";
import { startSender } from "./sender.ts";

/** Takes each chunk, and then nothing for the stream's end. */
type Take = (chunk?: Buffer) => Effect.Effect<void>;

const recording = (flags: Given) =>
  Effect.gen(function* () {
    const settings = yield* loadSettings(flags);
    const recorder = new Recorder((cwd) => isExcluded(settings, cwd));
    const grown = yield* startSender(settings, recorder.backlog, () => recorder.project);
    const take: Take = (chunk) =>
      Effect.gen(function* () {
        if (recorder.stopped) return;
        recorder.take(chunk, yield* Clock.currentTimeMillis);
        grown();
        if (recorder.stopped === "full")
          yield* warn("The service is too far behind, so the rest of this run is not recorded.");
        if (!chunk && !recorder.project)
          yield* warn("The input held no run. Give claude --output-format stream-json --verbose.");
      });
    return take;
  });

export const run = (flags: { settings: Given }) =>
  Effect.gen(function* () {
    const take: Take = yield* Effect.catch(recording(flags.settings), ({ message }) =>
      Effect.as(warn(`${message} Nothing is recorded.`), () => Effect.void),
    );
    // Ctrl-C and a closed reader end the run too.
    yield* Effect.addFinalizer(() => take());
    const stdin = process.stdin[Symbol.asyncIterator]();
    const next = Effect.tryPromise({
      try: () => stdin.next(),
      catch: (error) => new CommandError({ message: `Cannot read the input: ${messageOf(error)}` }),
    });
    for (let read = yield* next; !read.done; read = yield* next) {
      yield* write(read.value);
      yield* take(read.value);
    }
  });
