import * as Args from "@effect/cli/Args";
import * as Options from "@effect/cli/Options";
import { LOOKS } from "@wakeline/view/rows/row";

export const targetArgument = Args.text({ name: "PATH_OR_AGENT" }).pipe(
  Args.withDescription("A project's folder or name, for its most recent agent; or the start of an agent's id."),
);

export const lookFlag = Options.choice("look", LOOKS).pipe(
  Options.withDescription("How the ends of background jobs are drawn."),
  Options.withDefault(LOOKS[0]),
);
