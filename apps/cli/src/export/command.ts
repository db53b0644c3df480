import * as Command from "effect/cli/Command";
import * as Flag from "effect/cli/Flag";
import { valueFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { connectFlags } from "../connect/flags.ts";
import { lookFlag, targetArgument } from "../tail/flags.ts";

export const exportCommand = Command.make(
  "export",
  {
    target: targetArgument,
    format: Flag.Literals("format", ["markdown", "html", "json"]).pipe(
      Flag.withDescription("The default follows the file's extension, or is markdown."),
      Flag.withDefault(undefined),
    ),
    output: valueFlag("output", "FILE", "Write to this file, not to standard output."),
    look: lookFlag,
    connection: connectFlags,
  },
  lazily(() => import("./run.ts")),
).pipe(Command.withDescription("Write a transcript, with its workers, as Markdown, HTML or JSON."));
