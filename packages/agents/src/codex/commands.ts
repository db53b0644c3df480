import { integerOf, listOf, objectOf, textOf } from "../json.ts";
import { objectIn } from "./content.ts";
import { idOf } from "./thread.ts";

const SHELL = /(?:^|[\\/])(?:(?:ba|z|da|k|fi)?sh|pwsh|powershell|cmd)(?:\.exe)?$/i;
const RUN_FLAG = /^(?:-l?c|-Command|\/c)$/i;

const quoted = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** A command as a person would type it, without the shell that it was handed to. */
export function commandText(command: unknown): string {
  if (typeof command === "string") return command;
  const words = listOf(command).map(textOf);
  const wrapped = SHELL.test(words[0] ?? "") && RUN_FLAG.test(words.at(-2) ?? "");
  return wrapped ? (words.at(-1) ?? "") : words.map(quoted).join(" ");
}

export interface CommandOutput {
  readonly output: string;
  readonly exitCode?: number;
  /** Set while the command still runs. */
  readonly session?: string;
}

const HEADER_END = "\nOutput:\n";

/** Takes a command's output out of what the model was given, which is JSON or has header lines. */
export function commandOutput(text: string): CommandOutput | undefined {
  const json = objectIn(text);
  if (typeof json.output === "string") {
    const exitCode = integerOf(json.exit_code ?? objectOf(json.metadata).exit_code);
    return { output: json.output, exitCode, session: exitCode === undefined ? idOf(json.session_id) : undefined };
  }
  const end = /^(?:Chunk ID|Wall time|Exit code): /.test(text) ? text.indexOf(HEADER_END) : -1;
  if (end < 0) return undefined;
  const header = text.slice(0, end);
  const code = /^(?:Exit code:|Process exited with code) (-?\d{1,10})$/m.exec(header)?.[1];
  return {
    output: text.slice(end + HEADER_END.length),
    exitCode: code === undefined ? undefined : Number(code),
    session: idOf(/^Process running with session ID (\d+)/m.exec(header)?.[1]),
  };
}
