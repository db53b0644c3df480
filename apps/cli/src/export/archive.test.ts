import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ClaudeLog } from "@wakeline/agents/claude/testing/log";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { Machine } from "../testing/cli.ts";

vi.setConfig({ testTimeout: 60_000, hookTimeout: 90_000 });

const machine = new Machine();
const save = (log) => machine.append(join(machine.claudeDir, log.path), log.take());
const at = Date.UTC(2026, 0, 1, 12);
const output = `${"line\n".repeat(5000)}the last line`;
const image = { type: "image", source: { type: "base64", media_type: "image/png", data: "iVBORw0KGgo=" } };

const shop = new ClaudeLog({ session: "cart", cwd: "/work/shop", at })
  .user([{ type: "text", text: "修复购物车" }, image])
  .call("c", "Bash", { command: "cat src/file-store.ts" })
  .result("c", output)
  .worker("w1", "Review it")
  .reply("Done <script>alert(1)</script> ![a](https://example.com/a.png)")
  .end();
const worker = new ClaudeLog({ session: "cart", agentId: "w1", cwd: "/work/shop", at })
  .prompt("Review it")
  .reply("Looks sound");
const secret = new ClaudeLog({ session: "hush", cwd: machine.home, at }).prompt("The password").reply("Noted").end();
let up: Awaited<ReturnType<Machine["serve"]>>;

beforeAll(async () => {
  for (const log of [shop, worker, secret]) save(log);
  up = await machine.serve(["up"]);
  await vi.waitFor(async () => expect((await machine.json(["usage", "--by", "agent"])).rows).toHaveLength(3), 30_000);
});
afterAll(() => machine.remove());

describe("export", () => {
  it("writes JSON with workers, large outputs and images whole", async () => {
    const { transcripts } = JSON.parse((await machine.run(["export", "/work/shop", "--format", "json"])).stdout);
    const [prompt, call] = transcripts[0].entries;
    expect([prompt.images[0].data, call.result.output]).toEqual([image.source.data, output]);
    expect(transcripts[1].entries).toContainEqual(expect.objectContaining({ text: "Looks sound" }));
  });

  it("writes HTML that runs and loads nothing, taking the format from the file's name", async () => {
    expect(await machine.run(["export", "cart", "--output", "out.html"])).toMatchObject({ code: 0 });
    const html = readFileSync(join(machine.home, "out.html"), "utf8");
    for (const part of ["default-src 'none'", "<details", "the last line", "Looks sound", "&lt;script&gt;"]) {
      expect(html).toContain(part);
    }
    expect(html).not.toMatch(/<script|src="http/);
  });

  it("writes Markdown by default, and names a file that it cannot write", async () => {
    expect((await machine.run(["export", "cart"])).stdout).toMatch(/^# 修复购物车\n.*\n# Worker: .*Looks sound/s);
    const { code, stderr } = await machine.run(["export", "cart", "--output", "no/such.md"]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^.*no\/such\.md.*\n$/)]);
  });
});

it("search gives each hit's address in the page, and reads output within a project", async () => {
  const { hits } = await machine.json(["search", "FILE-store"]);
  expect(hits).toMatchObject([{ role: "call", url: expect.stringMatching(`^${up.url}/agent/cart%40.*entry=\\d+$`) }]);
  expect((await machine.run(["search", "购"])).stdout).toContain("\n  修复购物车\n");
  expect((await machine.json(["search", "last line", "--project", "shop"])).hits).toHaveLength(1);
  expect((await machine.json(["search", "购", "--until", "2025-12-31"])).hits).toEqual([]);
});

it("usage totals by day", async () => {
  const { stdout } = await machine.run(["usage", "--time-zone", "UTC", "--project", "shop"]);
  expect(stdout).toMatch(/\n2026-01-01 +4 +40 +20 +400 +80 +540\nTotal +4 /);
});

describe("forget", () => {
  const isKept = async () => (await machine.json(["search", "password"])).hits.length > 0;

  it("deletes nothing without --yes, or for a folder that only lies in a project", async () => {
    for (const folder of ["notes", ".git"]) mkdirSync(join(machine.home, folder));
    expect((await machine.run(["forget", "--agent", "hush"])).stdout).toMatch(/The password.*Nothing was deleted/s);
    for (const project of ["notes", ""]) {
      const refused = { code: expect.toBeOneOf([1, 2]), stdout: "", stderr: expect.stringContaining("project") };
      expect({ project, ...(await machine.run(["forget", "--project", project, "--yes"])) }).toEqual({
        project,
        ...refused,
      });
    }
    expect(await isKept()).toBe(true);
  });

  it("is for good, though the log grows and the service restarts", async () => {
    expect((await machine.run(["forget", "--agent", "hush", "--yes"])).stdout).toContain(
      "Forgot 1 agent, with 3 entries.",
    );
    await up.stop();
    save(secret.prompt("The password again"));
    save(new ClaudeLog({ session: "later", cwd: machine.home, at: at + 60_000 }).prompt("Afterwards"));
    await machine.serve(["up"]);
    await vi.waitFor(async () => expect((await machine.json(["search", "Afterwards"])).hits).toHaveLength(1), 30_000);
    expect(await isKept()).toBe(false);
  });
});
