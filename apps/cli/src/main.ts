import { runCommandLine } from "./arguments/command-line.ts";
import { replay } from "./replay/command.ts";
import { status } from "./status/command.ts";
import { runProcess } from "./terminal/process.ts";

/** In the order of the help. */
const commands = [status, replay];

runProcess(runCommandLine(commands, process.argv.slice(2)));
