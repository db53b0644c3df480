import { join } from "node:path";
import { startReceiver } from "@wakeline/host/alerts/testing/receiver";
import { afterAll, expect, it } from "vitest";
import { Machine } from "../testing/cli.ts";

const machine = new Machine();
// A host that takes the connection and never answers.
const host = await startReceiver(() => {});
const running = { pid: process.pid, url: host.url, host: { exclude: ["secret"], folders: [], channels: [] } };
machine.append(join(machine.dataDir, "token"), "local\n");
machine.append(join(machine.dataDir, "running", `${process.pid}.json`), JSON.stringify(running));
afterAll(async () => {
  await machine.remove();
  host.close();
});

const submitIn = (folder: string) => {
  const payload = {
    hook_event_name: "UserPromptSubmit",
    session_id: "s",
    prompt: "Hi",
    cwd: join(machine.home, folder),
  };
  return machine.run(["hook"], { input: JSON.stringify(payload) });
};

it("sends nothing from a folder that the host's own flags exclude, and does not wait for a stalled host", async () => {
  expect(await submitIn("secret/src")).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(host.requests).toEqual([]);
  // On a busy machine a hook may run out of time before it connects.
  while (host.requests.length === 0) expect(await submitIn("shop")).toEqual({ code: 0, stdout: "", stderr: "" });
});
