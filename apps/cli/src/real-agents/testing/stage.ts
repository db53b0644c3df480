import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { startReceiver } from "@wakeline/host/alerts/testing/receiver";
import { afterAll, expect, onTestFailed } from "vitest";
import { Machine } from "../../testing/cli.ts";
import { cardWhen } from "../../testing/sessions.ts";
import { startModel } from "./model.ts";

const SCRIPTS = {
  build: "touch building; until [ -e built ]; do sleep 0.1; done",
  dev: `node -e "http.createServer().listen(0, '127.0.0.1')"`,
};

/** Where the agents are installed. It throws unless loopback is the only network. */
function installedAgents(): string {
  const folder = process.env.WAKELINE_TEST_AGENTS;
  const isolated = Object.keys(networkInterfaces()).join() === "lo";
  if (folder && isolated) return join(folder, "node_modules");
  throw new Error("The real agents run only with loopback as their only network. Use npm run test:agents.");
}

/** A throwaway machine with a scripted model, and Wakeline sending its alerts to a webhook. */
export async function startStage(command: "up" | "service" = "up") {
  const modules = installedAgents();
  const machine = new Machine();
  const [model, webhook] = [await startModel(), await startReceiver()];
  afterAll(async () => {
    await machine.remove();
    model.close();
    webhook.close();
  });
  const tmp = join(machine.home, "tmp");
  for (const folder of [tmp, machine.claudeDir, machine.codexDir]) mkdirSync(folder);
  const env = { PATH: process.env.PATH, HOME: machine.home, TMPDIR: tmp, SHELL: "/bin/bash", LANG: "C.UTF-8" };
  const { url } = await machine.serve([command, "--notify-url", webhook.url]);

  const alertsAt = (path: string) =>
    webhook.requests.map(({ body }) => JSON.parse(body)).filter(({ project }) => project.path === path);

  /** Plays a round in a project of its own, and returns once its alert has come. */
  async function markerRound() {
    const id = randomUUID();
    const cwd = join(machine.home, id);
    const records = [
      { type: "system", subtype: "init", cwd },
      { type: "result", subtype: "success" },
    ];
    const input = records.map((record) => `${JSON.stringify({ ...record, session_id: id })}\n`).join("");
    await machine.run(["pipe"], { input });
    await webhook.received(() => alertsAt(cwd).length > 0);
  }

  /** A repository whose `npm run build` runs until `endBuild`, and whose `npm run dev` never ends. */
  function project(name: string) {
    const cwd = join(machine.home, name);
    machine.append(join(cwd, "package.json"), JSON.stringify({ scripts: SCRIPTS }));
    execFileSync("git", ["init", "--quiet"], { cwd, env });
    onTestFailed(async () => console.error((await machine.run(["status", "--all"])).stdout));
    const card = (test: (card) => boolean) => cardWhen(machine, cwd, test);
    const wait = async (...flags: string[]) => (await machine.run(["wait", cwd, ...flags])).code;

    /** Its alerts so far. A round of another project goes first, so that none can still be on its way. */
    async function alerts(): Promise<string[]> {
      await markerRound();
      return alertsAt(cwd).map(({ kind, need }) => (need ? `${kind} ${need}` : kind));
    }
    return {
      cwd,
      card,
      alerts,
      endBuild: () => writeFileSync(join(cwd, "built"), ""),
      /** Checks that work of this kind, with its parent's turn over, keeps `wait` and the alert back. */
      async isHeldBy(kind: string) {
        await card(({ waitsOn }) => waitsOn.length === 1 && waitsOn[0].kind === kind);
        expect({ code: await wait("--timeout", "3"), alerts: await alerts() }).toEqual({ code: 6, alerts: [] });
      },
      /** The exit code of `wait`, and the alerts by then. */
      async ending() {
        await card(() => true);
        return { code: await wait("--timeout", "45"), alerts: await alerts() };
      },
    };
  }

  /** The settings that `wakeline hook` prints. */
  const hooks = async (program: string) => JSON.parse((await machine.run(["hook", "--print", program])).stdout);
  return { url, machine, model, modules, env, project, hooks };
}

export type Stage = Awaited<ReturnType<typeof startStage>>;
