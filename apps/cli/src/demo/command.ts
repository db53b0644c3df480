import * as Command from "effect/cli/Command";
import * as Flag from "effect/cli/Flag";
import { switchFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";

const port = Flag.Int("port").pipe(
  Flag.withMetavar("PORT"),
  Flag.withDescription("The port to listen on. The default is a free one."),
  Flag.withDefault(0),
);
const noOpen = switchFlag("no-open", "Do not open the board in a browser.");
const speed = Flag.String("speed").pipe(
  Flag.withMetavar("FACTOR"),
  Flag.withDescription("Play this many times as fast."),
  Flag.withDefault("1"),
);

export const demo = Command.make(
  "demo",
  { port, noOpen, speed },
  lazily(() => import("./run.ts")),
).pipe(
  Command.withDescription(
    "Play scripted agents on a board of their own. It reads none of your logs or settings, sends no alerts, and removes its store when it stops.",
  ),
);
