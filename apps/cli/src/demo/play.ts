import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { CommandError, messageOf } from "../terminal/failure.ts";
import type { Program, ScriptLine } from "./script.ts";

/** Appends each line to its log when its time comes, as an agent would. */
export const play = (lines: readonly ScriptLine[], folders: Record<Program, string>) =>
  Effect.gen(function* () {
    for (const { program, path, at, text } of lines) {
      const early = at - (yield* Clock.currentTimeMillis);
      if (early > 0) yield* Effect.sleep(early);
      const file = join(folders[program], path);
      yield* Effect.try({
        try: () => {
          mkdirSync(dirname(file), { recursive: true });
          appendFileSync(file, `${text}\n`);
        },
        catch: (error) => new CommandError({ message: `Cannot write the demo's logs: ${messageOf(error)}` }),
      });
    }
  });
