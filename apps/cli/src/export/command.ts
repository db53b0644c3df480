import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { lazily } from "../arguments/lazily.ts";
import { connectFlags } from "../connect/flags.ts";
import { lookFlag, targetArgument } from "../tail/flags.ts";

export const exportCommand = Command.make(
  "export",
  {
    target: targetArgument,
    format: Options.choice("format", ["markdown", "html", "json"]).pipe(
      Options.withDescription("The default follows the file's extension, or is markdown."),
      Options.withDefault(undefined),
    ),
    output: Options.text("output").pipe(
      Options.withPseudoName("FILE"),
      Options.withDescription("Write to this file, not to standard output."),
      Options.withDefault(undefined),
    ),
    look: lookFlag,
    connection: connectFlags,
  },
  lazily(() => import("./run.ts")),
).pipe(Command.withDescription("Write a transcript, with its workers, as Markdown, HTML or JSON."));
