import { runCommandLine } from "./arguments/command-line.ts";
import { status } from "./status/command.ts";
import { runProcess } from "./terminal/process.ts";

/** In the order of the help. */
const commands = [status];

runProcess(runCommandLine(commands, process.argv.slice(2)));
