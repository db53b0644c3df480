import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ClaudeWriter } from "@wakeline/agents/writers/claude";
import { Tape } from "@wakeline/agents/writers/tape";
import { afterAll, expect, it } from "vitest";
import { Machine } from "../testing/cli.ts";

const machine = new Machine();
afterAll(() => machine.remove());

const START = Date.UTC(2025, 0, 1);
const tape = new Tape({
  at: START,
  sink: ({ path, text }) => machine.append(join(machine.claudeDir, path), `${text}\n`),
});

const shop = new ClaudeWriter(tape, { cwd: "/work/shop" });
shop.prompt("Test it");
const tests = shop.background("npm test", "Run the tests");
shop.finish("Running");
tape.wait(90_000);
shop.wake(tests, { status: "completed", summary: "Passed" });
shop.finish("Green");

const api = new ClaudeWriter(tape, { cwd: "/work/api" });
api.prompt("Serve it");
api.background("./odd-server \u001b[2J", "Serve");
api.finish("Serving");

const about90s = expect.closeTo(90_000, -2);

it("reports finishes, what held them and what expired, and writes nothing", async () => {
  expect(await machine.json(["replay"])).toMatchObject({
    rounds: 2,
    heldBack: { count: 1, medianMs: about90s },
    expired: 1,
    longestHolds: [{ command: "./odd-server \u001b[2J" }, { command: "npm test", longestMs: about90s }],
    finishes: [{ at: expect.stringMatching(/^2025-01-01T00:01:30\.2/), project: "/work/shop" }],
  });
  const { stdout } = await machine.run(["replay"]);
  expect(stdout).toMatch(/1 +hit the 12 h fallback.*11 h 59 min +1× +shell +\.\/odd-server/s);
  expect(stdout).not.toContain("\u001b");
  expect(readdirSync(machine.home).filter((name) => !name.startsWith("."))).toEqual([]);
});

it("compares with an earlier report, saved with a BOM and CRLF", async () => {
  const earlier = join(machine.home, ".before.json");
  writeFileSync(earlier, `\ufeff${JSON.stringify(await machine.json(["replay"]), null, 2).replaceAll("\n", "\r\n")}`);
  expect(await machine.run(["replay", "--against", earlier])).toMatchObject({ code: 0 });
  const changed = await machine.run(["replay", "--against", earlier, "--service-pattern", "odd-server"]);
  expect(changed).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/1 the same, 1 new, 0 gone\n +\+ .* \/work\/api/),
  });
});

it("refuses a file that is no report", async () => {
  const file = join(machine.home, ".other.json");
  writeFileSync(file, "{}");
  expect(await machine.run(["replay", "--against", file])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not the output of"),
  });
});

it("names a log that has no record on any line, and reads the rest", async () => {
  machine.append(join(machine.claudeDir, "projects/-work-shop/pretty.jsonl"), '[\n  {\n    "type": "user"\n  }\n]\n');
  expect(await machine.run(["replay", "--json"])).toMatchObject({
    stdout: expect.stringContaining('"rounds":2'),
    stderr: expect.stringMatching(/pretty\.jsonl: no line of it is a JSON record/),
  });
});
