import { LOOKS } from "@wakeline/view/rows/row";
import * as Argument from "effect/cli/Argument";
import * as Flag from "effect/cli/Flag";

export const targetArgument = Argument.String("PATH_OR_AGENT").pipe(
  Argument.withDescription("A project's folder or name, for its most recent agent; or the start of an agent's id."),
);

export const lookFlag = Flag.Literals("look", LOOKS).pipe(
  Flag.withDescription("How the ends of background jobs are drawn."),
  Flag.withDefault(LOOKS[0]),
);
