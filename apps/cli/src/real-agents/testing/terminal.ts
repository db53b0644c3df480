import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFailed, onTestFinished } from "vitest";

export interface Launch {
  readonly program: string;
  readonly env: Record<string, string | undefined>;
  readonly cwd: string;
}

/** Runs a program in a tmux server of its own until the test ends. A failed test prints the screen. */
export async function openTerminal({ program, env, cwd }: Launch, args: readonly string[]) {
  const server = ["-S", join(cwd, ".git", "tmux"), "-f", "/dev/null", "-u"];
  const tmux = async (...words: string[]) =>
    (await promisify(execFile)("tmux", [...server, ...words], { env, cwd })).stdout;
  const session = ["new-session", "-d", "-x", "160", "-y", "50", "-P", "-F", "#{pane_pid}", "env", program, ...args];
  const pid = Number(await tmux("set", "-g", "remain-on-exit", "on", ";", ...session));

  const screen = () => tmux("capture-pane", "-p");
  let lastScreen = "";
  onTestFinished(async () => {
    lastScreen = await screen();
    // On a mere hang-up it would go on writing to its home.
    if ((await tmux("display", "-p", "#{pane_dead}")).trim() === "0") process.kill(-pid, "SIGKILL");
    await tmux("kill-server");
  });
  onTestFailed(() => console.error(lastScreen));

  const shows = (text: RegExp | string) => expect.poll(screen, { timeout: 60_000, interval: 200 }).toMatch(text);
  return {
    pid,
    shows,
    async submit(text: string) {
      await tmux("set-buffer", text, ";", "paste-buffer", "-p");
      await shows(text);
      await tmux("send-keys", "Enter");
    },
    press: (key: string) => tmux("send-keys", key),
  };
}
