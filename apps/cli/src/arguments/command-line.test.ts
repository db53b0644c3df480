import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startReceiver } from "@wakeline/host/alerts/testing/receiver";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { Machine } from "../testing/cli.ts";

const machine = new Machine();
afterAll(() => machine.remove());

describe("the command line", () => {
  it("prints plain help for every command, with a description for every flag", async () => {
    const { stdout } = await machine.run(["--help"]);
    const names = [...stdout.matchAll(/^ {2}([a-z]+(?: [a-z]+)?) {2}/gm)].map(([, name]) => name);
    expect(names).toEqual(expect.arrayContaining(["up", "service", "host", "status", "token create"]));
    for (const name of names) {
      const help = await machine.run([...name.split(" "), "--help"]);
      expect(help).toMatchObject({ code: 0, stdout: expect.stringContaining(`Usage: wakeline ${name}`) });
      expect(help.stdout).not.toMatch(/wizard|log-level|This setting|^ {2}--\S+( \S+)? *$/m);
      expect(help.stdout).not.toContain("\x1b");
    }
  });

  it.each([
    [["stats"], 'Unknown command "stats".'],
    [["wait", "--nxt"], "Unknown flag --nxt."],
    [["--wizard"], "Unknown flag --wizard."],
    [["status", "--json", "on"], 'Unexpected argument "on".'],
    [["status", "--data-dir", "--json"], "--data-dir needs a value."],
    [["token"], "token create, token list, token revoke"],
    [["token", "create"], "Missing argument"],
    [["completions"], "Missing argument <shell> with choices bash | zsh | fish."],
    [["hook", "--print", "vim"], "wakeline: Expected one of the following cases: claude, codex."],
    [["search", "x", "--limit", "1.5"], "'1.5' is not an integer."],
    [["status", "--no-json"], "Unknown flag --no-json."],
    [["status", "--log-level", "debug"], "Unknown flag --log-level."],
    [["host"], "--relay"],
  ])("refuses %j in one line", async (args, problem) => {
    const { code, stdout, stderr } = await machine.run(args);
    expect({ code, stdout, lines: stderr.split("\n") }).toEqual({
      code: 2,
      stdout: "",
      lines: [expect.stringContaining(problem), ""],
    });
  });

  it("takes flags before, between and after the words", async () => {
    const { stdout } = await machine.run([
      "--notify-url",
      "http://a.test",
      "--json",
      "notify",
      "--ntfy-url=http://b.test/x",
      "--notify-url",
      "http://c.test",
    ]);
    expect(JSON.parse(stdout).channels.map(({ label }) => label)).toEqual([
      "webhook a.test",
      "webhook c.test",
      "ntfy b.test",
    ]);
  });

  it("completes commands, flags and choices in bash", async () => {
    const { stdout } = await machine.run(["completions", "bash"]);
    const offers = (...words) =>
      execFileSync(
        "bash",
        [
          "-c",
          `${stdout}\nCOMP_WORDS=(wakeline "$@"); COMP_CWORD=$#; _wakeline; echo "\${COMPREPLY[*]}"`,
          "bash",
          ...words,
        ],
        { encoding: "utf8" },
      ).trim();
    expect([offers("doc"), offers("token", "r"), offers("wait", ".", "--n"), offers("hook", "--print", "")]).toEqual([
      "doctor",
      "revoke",
      "--next",
      "claude codex",
    ]);
  });
});

describe("with no service running", () => {
  it("status says so in one line, and wait has an exit code for it", async () => {
    expect(await machine.run(["status"])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^wakeline: No service is running.*\n$/),
    });
    expect(await machine.run(["wait", "--json"])).toMatchObject({ code: 7, stdout: '{"outcome":"unreachable"}\n' });
  });

  it("doctor gives each problem its fix, and finds the hook that `hook --print` gave", async () => {
    machine.append(join(machine.claudeDir, "settings.json"), (await machine.run(["hook", "--print", "claude"])).stdout);
    const { code, stdout } = await machine.run(["doctor", "--json"]);
    const { findings } = JSON.parse(stdout);
    expect(code).toBe(1);
    expect(findings).toContainEqual(expect.objectContaining({ area: "hooks", level: "ok" }));
    expect(findings.filter(({ level }) => level === "problem")).toEqual([
      expect.objectContaining({ area: "service", fix: expect.any(String) }),
    ]);
  });

  it("doctor names a log of which no line can be read", async () => {
    const [broken, empty] = ["broken", "empty"].map((name) => join(machine.claudeDir, `projects/-w/${name}.jsonl`));
    machine.append(broken, "not a record\n");
    machine.append(empty, "\r\n");
    const { stdout } = await machine.run(["doctor", "--json"]);
    expect(JSON.parse(stdout).findings.map(({ text }) => text)).toContain(
      `No line can be read, so nothing is shown, of ${broken}.`,
    );
  });

  it("notify --test tries each channel, and fails if one does", async () => {
    const receiver = await startReceiver();
    onTestFinished(receiver.close);
    const { code, stdout } = await machine.run([
      "notify",
      "--test",
      "--notify-url",
      receiver.url,
      "--notify-command",
      "exit 4",
    ]);
    expect(code).toBe(1);
    expect(stdout).toMatch(/^sent +webhook .*\nfailed +command exit +it ended with exit code 4\n$/);
    expect(JSON.parse(receiver.requests[0].body).kind).toBe("finished");
  });

  it.each([
    ["nothing", [], ""],
    ["no JSON", [], "\0{"],
    ["a payload", [], '{"hook_event_name":"PermissionRequest","session_id":"s"}'],
    ["an unknown flag", ["--nope"], '{"hook_event_name":"PermissionRequest","session_id":"s"}'],
  ])("hook is silent and exits 0 given %s", async (_, args, input) => {
    expect(await machine.run(["hook", ...args], { input })).toEqual({ code: 0, stdout: "", stderr: "" });
  });

  it("hook exits though its input never ends", async () => {
    expect(await machine.start(["hook"]).ended).toEqual({ code: 0, stdout: "", stderr: "" });
  });

  it.runIf(process.platform === "linux")(
    "autostart installs and removes a private unit that keeps the settings",
    async () => {
      const [unit, calls] = [".config/systemd/user/wakeline.service", "calls"].map((path) => join(machine.home, path));
      writeFileSync(join(machine.home, "systemctl"), `#!/bin/sh\necho "$*" >> "${calls}"\n`, { mode: 0o755 });
      const env = { PATH: machine.home, WAKELINE_EXCLUDE: "/my 100%" };
      expect((await machine.run(["autostart", "--install"], { env })).code).toBe(0);
      expect(readFileSync(unit, "utf8")).toMatch(
        /ExecStart=.*"up" "--data-dir" .* "--no-open"\n[\s\S]*Environment="WAKELINE_EXCLUDE=\/my 100%%"/,
      );
      expect(statSync(unit).mode & 0o777).toBe(0o600);
      await machine.run(["autostart", "--remove"], { env });
      expect(existsSync(unit)).toBe(false);
      expect(readFileSync(calls, "utf8")).toBe(
        "--user daemon-reload\n--user enable --now wakeline.service\n--user disable --now wakeline.service\n",
      );
    },
  );
});
