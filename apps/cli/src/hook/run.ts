import { join } from "node:path";
import { terminalJson } from "@wakeline/view/text/controls";
import * as Effect from "effect/Effect";
import type { Given } from "../settings/definitions.ts";
import { foldersOf } from "../settings/folders.ts";
import { invocation } from "../settings/invocation.ts";
import { loadSettings } from "../settings/load.ts";
import { print, warn } from "../terminal/output.ts";
import { HOOKS, hookSettings, type Program } from "./settings.ts";
import { takeHook } from "./take.ts";

export const run = (flags: { print: Program | undefined; settings: Given }) =>
  Effect.gen(function* () {
    const program = flags.print;
    if (!program) return yield* Effect.ignore(Effect.tryPromise(() => takeHook(process.argv.slice(2))));
    const settings = yield* loadSettings(flags.settings);
    yield* print(terminalJson(hookSettings(program, invocation("hook", settings)), 2));
    const files = foldersOf(settings)
      .filter((folder) => folder.program === program)
      .map(({ path }) => join(path, HOOKS[program].file));
    yield* warn(
      `Merge this into ${files.join(" and ")}.${program === "codex" ? " Codex then asks once whether to trust it." : ""}`,
    );
  });
