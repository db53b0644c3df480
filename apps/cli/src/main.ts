import { type AnyCommand, runCommandLine } from "./arguments/command-line.ts";
import { autostart } from "./autostart/command.ts";
import { completions } from "./completions/command.ts";
import { doctor } from "./doctor/command.ts";
import { hook } from "./hook/command.ts";
import { host } from "./host/command.ts";
import { notify } from "./notify/command.ts";
import { open } from "./open/command.ts";
import { pipe } from "./pipe/command.ts";
import { replay } from "./replay/command.ts";
import { service } from "./service/command.ts";
import { status } from "./status/command.ts";
import { runProcess } from "./terminal/process.ts";
import { tokenCommands } from "./token/command.ts";
import { up } from "./up/command.ts";
import { wait } from "./wait/command.ts";

/** In the order of the help. */
const commands: AnyCommand[] = [
  up,
  open,
  status,
  wait,
  replay,
  notify,
  hook,
  pipe,
  service,
  host,
  ...tokenCommands,
  doctor,
  autostart,
  completions(() => commands),
];

runProcess(runCommandLine(commands, process.argv.slice(2)));
