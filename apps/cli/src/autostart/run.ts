import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { runProgram } from "@wakeline/host/alerts/programs";
import * as Effect from "effect/Effect";
import type { Given } from "../settings/definitions.ts";
import { invocation } from "../settings/invocation.ts";
import { loadSettings } from "../settings/load.ts";
import { CommandError, messageOf, USAGE_EXIT } from "../terminal/failure.ts";
import { print, warn } from "../terminal/output.ts";
import { launchdAgent, systemdUnit } from "./units.ts";

/** A service manager starts with an empty environment, and without these the settings would differ. */
const KEPT = /^(WAKELINE_.+|CLAUDE_CONFIG_DIR|CODEX_HOME|XDG_(CONFIG|DATA)_HOME|PATH)$/;

const execute = (words: readonly string[]) =>
  Effect.mapError(
    runProgram({ file: words[0] ?? "", args: words.slice(1) }),
    ({ message }) => new CommandError({ message: `\`${words.join(" ")}\` failed: ${message}` }),
  );

const onDisk = (change: () => void) =>
  Effect.try({ try: change, catch: (error) => new CommandError({ message: messageOf(error) }) });

export const run = (flags: { install: boolean; remove: boolean; settings: Given }) =>
  Effect.gen(function* () {
    if (flags.install && flags.remove)
      return yield* new CommandError({ message: "Give --install or --remove, not both.", exitCode: USAGE_EXIT });
    if (process.platform === "win32") {
      return yield* new CommandError({
        message: "On Windows, add `wakeline up --no-open` to Task Scheduler, to run at logon.",
      });
    }
    const settings = yield* loadSettings(flags.settings);
    const words = [...invocation(settings.relay ? "host" : "up", settings), "--no-open"];
    const env = Object.fromEntries(
      Object.entries(process.env).flatMap(([name, value]) => (value && KEPT.test(name) ? [[name, value]] : [])),
    );
    const { path, text, start, stop } = (process.platform === "darwin" ? launchdAgent : systemdUnit)({ words, env });

    if (!flags.install && !flags.remove)
      return yield* Effect.andThen(print(text), warn(`--install writes this to ${path}, and starts it.`));
    const installed = existsSync(path);
    if (installed) yield* Effect.catch(execute(stop), ({ message }) => warn(message));
    yield* onDisk(() => rmSync(path, { force: true }));
    if (flags.remove) return yield* print(installed ? `Removed ${path}.` : `${path} is not installed.`);

    yield* onDisk(() => {
      mkdirSync(dirname(path), { recursive: true });
      // Its variables may hold a token.
      writeFileSync(path, `${text}\n`, { mode: 0o600 });
    });
    yield* print(`Wrote ${path}.`);
    yield* Effect.forEach(start, execute);
    yield* print("Wakeline now starts at login. `wakeline open` shows the board.");
  });
