import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";

/** A real process under this name, with these descriptors open, that runs until it is killed. */
export async function startProcess(name: string, descriptors: number[] = []) {
  const script = `process.title = ${JSON.stringify(name)}; console.log("ready"); process.stdin.resume();`;
  const child = spawn(process.execPath, ["-e", script], { env: {}, stdio: ["pipe", "pipe", "ignore", ...descriptors] });
  const exited = once(child, "exit");
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(kill);
  await once(child.stdout, "data");
  return { pid: child.pid, kill };
}
