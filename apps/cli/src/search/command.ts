import * as Args from "@effect/cli/Args";
import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { lazily } from "../arguments/lazily.ts";
import { jsonFlag } from "../arguments/options.ts";
import { connectFlags } from "../connect/flags.ts";
import { filterFlags } from "./flags.ts";

export const search = Command.make(
  "search",
  {
    text: Args.text({ name: "TEXT" }).pipe(
      Args.withDescription("A substring, in any case. Nothing in it is a wildcard."),
    ),
    filters: filterFlags,
    roles: Options.choice("role", ["prompt", "reply", "call", "output"]).pipe(
      Options.withDescription("Where to look. Tool output is left out unless you name it, a project or an agent."),
      Options.repeated,
    ),
    limit: Options.integer("limit").pipe(
      Options.withPseudoName("COUNT"),
      Options.withDescription("The most hits to show, up to 500. The default is 20."),
      Options.withDefault(20),
    ),
    json: jsonFlag,
    connection: connectFlags,
  },
  lazily(() => import("./run.ts")),
).pipe(Command.withDescription("Search all transcripts, newest first."));
