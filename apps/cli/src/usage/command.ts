import * as Command from "effect/cli/Command";
import * as Flag from "effect/cli/Flag";
import { jsonFlag, valueFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { connectFlags } from "../connect/flags.ts";
import { filterFlags } from "../search/flags.ts";

export const usage = Command.make(
  "usage",
  {
    by: Flag.Literals("by", ["day", "project", "agent", "model"]).pipe(
      Flag.withDescription("What to total by. The default is day."),
      Flag.atLeast(0),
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
