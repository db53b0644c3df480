import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { lazily } from "../arguments/lazily.ts";

const port = Options.integer("port").pipe(
  Options.withPseudoName("PORT"),
  Options.withDescription("The port to listen on. The default is a free one."),
  Options.withDefault(0),
);
const noOpen = Options.boolean("no-open").pipe(Options.withDescription("Do not open the board in a browser."));
const speed = Options.text("speed").pipe(
  Options.withPseudoName("FACTOR"),
  Options.withDescription("Play this many times as fast."),
  Options.withDefault("1"),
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
