import { mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { startReceiver } from "@wakeline/host/alerts/testing/receiver";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { Machine } from "../testing/cli.ts";
import { cardWhen, claudeSession } from "../testing/sessions.ts";

const machine = new Machine();
const receiver = await startReceiver();
const flags = ["--notify-url", receiver.url, "--exclude", "secret"];
const alertsOf = ({ cwd }) =>
  receiver.requests.map(({ body }) => JSON.parse(body)).filter(({ project }) => project.path === cwd);
const alertFor = async ({ cwd }) =>
  JSON.parse((await receiver.received(({ body }) => JSON.parse(body).project.path === cwd)).body);
const working = (session) => cardWhen(machine, session.cwd, ({ status }) => status === "working");
let up: Awaited<ReturnType<Machine["serve"]>>;

beforeAll(async () => {
  mkdirSync(join(machine.claudeDir, "projects"), { recursive: true });
  up = await machine.serve(["--machine", "laptop", ...flags]);
});
afterAll(async () => {
  await machine.remove();
  receiver.close();
});

describe("a round", () => {
  it("is held by its job, and then ends wait and alerts once, with no transcript text", async () => {
    const shop = claudeSession(machine, "shop");
    shop.write((log) =>
      log.prompt("Test it").shell("b1", "npm test \x1b[2J").shell("b2", "npm run dev").reply("Running").end(),
    );
    await cardWhen(machine, shop.cwd, ({ waitsOn }) => waitsOn.length === 1 && waitsOn[0].kind === "shell");
    const waiting = machine.start(["wait", "--json"], { cwd: shop.cwd });
    expect((await machine.run(["status"])).stdout).toMatch(
      /^working +~\/shop +waits on `npm test` · .* · runs `npm run dev`$/m,
    );
    expect((await machine.run(["wait", shop.cwd, "--timeout", "1"])).code).toBe(6);
    expect(alertsOf(shop)).toEqual([]);

    shop.write((log) => log.notice("b1").reply("All green").end());
    const { code, stdout } = await waiting.ended;
    expect({ code, ...JSON.parse(stdout) }).toMatchObject({
      code: 0,
      outcome: "finished",
      project: { path: shop.cwd },
    });
    const alert = await alertFor(shop);
    expect(alert).toMatchObject({ kind: "finished", project: { machine: "laptop" } });
    expect(JSON.stringify(alert)).not.toMatch(/All green|Test it/);
    expect((await machine.run(["wait", "--agent", shop.id])).code).toBe(0);
    expect((await machine.run(["wait", shop.cwd, "--next", "--timeout", "1"])).code).toBe(6);
  });

  it.each([
    ["failed", 3, (log) => log.apiError("Overloaded")],
    ["interrupted", 4, (log) => log.interrupt()],
  ])("that is %s ends wait --next in a new project with code %i", async (name, code, end) => {
    const session = claudeSession(machine, name);
    const waiting = machine.start(["wait", "--next", session.cwd]);
    session.write((log) => log.prompt("Go"));
    await working(session);
    session.write(end);
    expect(await waiting.ended).toMatchObject({ code, stdout: `${name}: ${session.cwd}\n` });
  });

  it("needs input once the printed hook reports a permission prompt", async () => {
    const asks = claudeSession(machine, "asks");
    asks.write((log) => log.prompt("Deploy"));
    await working(asks);
    const input = JSON.stringify({
      hook_event_name: "PermissionRequest",
      session_id: asks.id,
      cwd: asks.cwd,
      tool_name: "Bash",
    });
    expect(await machine.run(["hook"], { input })).toEqual({ code: 0, stdout: "", stderr: "" });
    expect((await machine.run(["wait", asks.cwd])).code).toBe(5);
    expect(await alertFor(asks)).toMatchObject({ kind: "needs-input", need: "permission" });
  });
});

describe("up", () => {
  it("lists all of a project's agents in status --json, and nothing excluded", async () => {
    claudeSession(machine, "secret").write((log) => log.prompt("Hush"));
    const shown = claudeSession(machine, "shown");
    shown.write((log) => log.prompt("Hello"));
    await working(shown);
    const { projects } = await machine.json(["status"]);
    expect(projects.find(({ path }) => path === shown.cwd).agents).toMatchObject([
      { id: `${shown.id}@laptop`, title: "Hello" },
    ]);
    expect(projects.map(({ name }) => name)).not.toContain("secret");
    expect((await machine.run(["wait", "secret"])).stderr).toMatch(/No agent has worked in/);
  });

  it("keeps its data folder private", () => {
    expect([machine.dataDir, join(machine.dataDir, "token")].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o700, 0o600,
    ]);
    expect(up.output.stdout + up.output.stderr).not.toContain(
      readFileSync(join(machine.dataDir, "token"), "utf8").trim(),
    );
  });

  it("gives a sign-in link that works once", async () => {
    const { url } = await machine.json(["open"]);
    const body = JSON.stringify({ code: url.split("#code=")[1] });
    const signIn = async () =>
      (await fetch(`${up.url}/v1/signIn`, { method: "POST", headers: { "content-type": "application/json" }, body }))
        .status;
    expect([await signIn(), await signIn()]).toEqual([200, 401]);
  });

  it("has nothing for doctor to complain of", async () => {
    const { findings } = await machine.json(["doctor"]);
    expect(findings.map(({ text }) => text)).toEqual(
      expect.arrayContaining(["laptop is online", "claude 2.1.358", `webhook ${new URL(receiver.url).host}`]),
    );
  });

  it("refuses a locked folder, a port in use, a dead database and a new name, each in one line", async () => {
    const closed = await startReceiver();
    closed.close();
    const other = ["--data-dir", join(machine.home, "other")];
    for (const [args, problem] of [
      [["up", "--port", "0"], /is locked/],
      [["service", "--port", "0"], /is locked/],
      [["host", "--relay", up.url], /is locked/],
      [["up", "--machine", "desk"], /belongs to the machine "laptop"/],
      [["up", ...other, "--port", new URL(up.url).port], /already in use/],
      [
        ["up", ...other, "--database-url", `postgres://me:hidden@${new URL(closed.url).host}/x`],
        /^(?!.*hidden).*database/,
      ],
    ]) {
      const { code, stderr } = await machine.run(args);
      expect({ code, lines: stderr.split("\n") }).toEqual({ code: 1, lines: [expect.stringMatching(problem), ""] });
    }
  });

  it("after kill -9, alerts for what finished meanwhile and repeats nothing; SIGTERM stops it cleanly", async () => {
    const late = claudeSession(machine, "late");
    late.write((log) => log.prompt("Go"));
    await working(late);
    await up.stop("SIGKILL");
    expect((await machine.run(["status"])).stderr).toMatch(/No service is running/);
    late.write((log) => log.reply("Done").end());
    up = await machine.serve(flags);
    expect(await alertFor(late)).toMatchObject({ kind: "finished", project: { machine: "laptop" } });
    expect(await up.stop()).toMatchObject({ code: 0, stderr: "" });
    const ids = receiver.requests.map(({ body }) => JSON.parse(body).id);
    expect(new Set(ids).size).toBe(ids.length);
  });
});
