import { spawn } from "node:child_process";
import * as Effect from "effect/Effect";
import { type Channel, ChannelError, channelId } from "./channel.ts";

const ERROR_CHARS = 200;
const HAS_GROUPS = process.platform !== "win32";

export interface Program {
  readonly file: string;
  readonly args: readonly string[];
  readonly shell?: boolean;
  readonly env?: Record<string, string>;
  readonly input?: string;
}

/** Succeeds when the program exits 0. Interrupting it ends the program and whatever that has started. */
export const runProgram = ({ file, args, shell, env, input }: Program): Effect.Effect<void, ChannelError> =>
  Effect.callback((resume) => {
    const fail = (message: string) => resume(Effect.fail(new ChannelError({ message })));
    const child = spawn(file, args, {
      shell,
      env: { ...process.env, ...env },
      stdio: ["pipe", "ignore", "pipe"],
      detached: HAS_GROUPS,
      windowsHide: true,
    });
    let said = "";
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      said = (said + text).slice(-ERROR_CHARS);
    });
    child.on("error", (error: NodeJS.ErrnoException) =>
      fail(error.code === "ENOENT" ? `${file} is not installed` : error.message),
    );
    child.on("exit", (code) => code === 0 && resume(Effect.void));
    child.on("close", (code, signal) =>
      fail(`it ended with ${signal ?? `exit code ${code}`}${said && `: ${said.trim()}`}`),
    );
    // A program need not read its input.
    child.stdin.on("error", () => {}).end(input);
    return Effect.ignore(
      Effect.try(() => (HAS_GROUPS && child.pid ? process.kill(-child.pid, "SIGKILL") : child.kill())),
    );
  });

/** The shell sees only the person's own command. The alert is data on its standard input. */
export const commandChannel = (command: string, machine: string): Channel => ({
  id: channelId("command", machine, command),
  label: `command ${command.split(/\s+/).find((word) => word !== "" && !word.includes("=")) ?? ""}`,
  retries: true,
  send: (alert) => runProgram({ file: command, args: [], shell: true, input: `${JSON.stringify(alert)}\n` }),
});
