import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { lazily } from "../arguments/lazily.ts";
import { jsonFlag } from "../arguments/options.ts";
import { connectFlags } from "../connect/flags.ts";
import { filterFlags, valueFlag } from "../search/flags.ts";

export const usage = Command.make(
  "usage",
  {
    by: Options.choice("by", ["day", "project", "agent", "model"]).pipe(
      Options.withDescription("What to total by. The default is day."),
      Options.repeated,
    ),
    filters: filterFlags,
    timeZone: valueFlag(
      "time-zone",
      "ZONE",
      "Where the rows' days begin, as an IANA name. The default is this machine's.",
    ),
    json: jsonFlag,
    connection: connectFlags,
  },
  lazily(() => import("./run.ts")),
).pipe(Command.withDescription("Total the tokens used, by day, project, agent or model."));
