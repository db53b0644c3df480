import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import * as Flag from "effect/cli/Flag";
import { jsonFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { connectFlags } from "../connect/flags.ts";
import { filterFlags } from "./flags.ts";

export const search = Command.make(
  "search",
  {
    text: Argument.String("TEXT").pipe(
      Argument.withDescription("A substring, in any case. Nothing in it is a wildcard."),
    ),
    filters: filterFlags,
    roles: Flag.Literals("role", ["prompt", "reply", "call", "output"]).pipe(
      Flag.withDescription("Where to look. Tool output is left out unless you name it, a project or an agent."),
      Flag.atLeast(0),
    ),
    limit: Flag.Int("limit").pipe(
      Flag.withMetavar("COUNT"),
      Flag.withDescription("The most hits to show, up to 500. The default is 20."),
      Flag.withDefault(20),
    ),
    json: jsonFlag,
    connection: connectFlags,
  },
  lazily(() => import("./run.ts")),
).pipe(Command.withDescription("Search all transcripts, newest first."));
