import { runCommandLine } from "./arguments/command-line.ts";
import type { AnyCommand } from "./arguments/parser.ts";
import { autostart } from "./autostart/command.ts";
import { backup, restore } from "./backup/command.ts";
import { completions } from "./completions/command.ts";
import { demo } from "./demo/command.ts";
import { doctor } from "./doctor/command.ts";
import { exportCommand } from "./export/command.ts";
import { forget } from "./forget/command.ts";
import { hook } from "./hook/command.ts";
import { host } from "./host/command.ts";
import { notify } from "./notify/command.ts";
import { open } from "./open/command.ts";
import { pipe } from "./pipe/command.ts";
import { replay } from "./replay/command.ts";
import { search } from "./search/command.ts";
import { service } from "./service/command.ts";
import { status } from "./status/command.ts";
import { tail } from "./tail/command.ts";
import { runProcess } from "./terminal/process.ts";
import { tokenCommands } from "./token/command.ts";
import { up } from "./up/command.ts";
import { usage } from "./usage/command.ts";
import { wait } from "./wait/command.ts";

/** In the order of the help. */
const commands: AnyCommand[] = [
  up,
  open,
  status,
  tail,
  wait,
  search,
  exportCommand,
  usage,
  demo,
  replay,
  notify,
  hook,
  pipe,
  service,
  host,
  ...tokenCommands,
  backup,
  restore,
  forget,
  doctor,
  autostart,
  completions(() => commands),
];

runProcess(runCommandLine(commands, process.argv.slice(2)));
