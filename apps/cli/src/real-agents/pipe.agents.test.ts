import { spawn } from "node:child_process";
import { describe, expect, it, onTestFinished } from "vitest";
import { localToken } from "../data-folder/identity.ts";
import { background, claudeIn, worker } from "./testing/claude.ts";
import { gate, type Reply, TOKENS } from "./testing/model.ts";
import { startStage } from "./testing/stage.ts";

const STREAMING = ["--output-format", "stream-json", "--verbose", "--include-partial-messages"];

describe.each([
  ["alone", "service"],
  ["beside a host that follows the same run", "up"],
] as const)("claude -p | wakeline pipe, %s", async (_name, command) => {
  const stage = await startStage(command);
  const { machine } = stage;

  function piped(name: string, ...replies: Reply[]) {
    const project = stage.project(name);
    const prompt = `Please do the ${name} task.`;
    stage.model.script(prompt, ...replies);
    const { program, ...options } = claudeIn(stage, project.cwd);
    const claude = spawn(program, ["-p", prompt, ...STREAMING], { ...options, stdio: ["ignore", "pipe", "inherit"] });
    onTestFinished(() => void claude.kill("SIGKILL"));
    const pipe = machine.start(["pipe"]);
    const chunks: Buffer[] = [];
    claude.stdout.on("data", (chunk) => chunks.push(chunk)).pipe(pipe.child.stdin);
    const passedThrough = async () =>
      expect(await pipe.ended).toEqual({ code: 0, stderr: "", stdout: Buffer.concat(chunks).toString() });
    const transcripts = async () =>
      JSON.parse((await machine.run(["export", project.cwd, "--format", "json"])).stdout).transcripts;
    const page = async () => {
      const [{ id }] = (await project.card(() => true)).agents;
      const headers = { authorization: `Bearer ${localToken(machine.dataDir)}`, "content-type": "application/json" };
      const request = { method: "POST", headers, body: JSON.stringify({ agent: id }) };
      return (await fetch(`${stage.url}/v1/transcriptNow`, request)).json();
    };
    return { ...project, draft: async () => (await page()).draft, claude, passedThrough, transcripts };
  }
  const textsOf = ({ entries }, kind) => entries.filter((entry) => entry.kind === kind).map(({ text }) => text);

  it("shows a reply growing, and keeps it once", async () => {
    const rest = gate("ово.");
    const run = piped("reply", ["All ", "Гот", rest]);
    await run.isHeldBy("turn");
    await expect.poll(run.draft, { timeout: 20_000 }).toBe("All Гот");
    rest.open();
    await run.passedThrough();
    await expect.poll(run.draft, { timeout: 20_000 }).toBeUndefined();
    expect(await run.ending()).toEqual({ code: 0, alerts: ["finished"] });
    const [transcript] = await run.transcripts();
    expect(textsOf(transcript, "reply")).toEqual(["All Готово."]);
    expect(transcript.tokens).toMatchObject(TOKENS);
  });

  it("waits for a job and a worker, and keeps each of their steps once", async () => {
    const report = gate("No bugs.");
    const run = piped(
      "jobs",
      background("npm run build"),
      worker("Review the cart."),
      "Started.",
      "Reviewed.",
      "Built.",
    );
    stage.model.script("Review the cart.", report);
    await run.card(
      ({ waitsOn, lastReply }) => waitsOn.some(({ kind }) => kind === "worker") && lastReply === "Started.",
    );
    report.open();
    await run.isHeldBy("shell");
    run.endBuild();
    await run.passedThrough();
    expect(await run.ending()).toEqual({ code: 0, alerts: ["finished"] });
    const transcripts = await run.transcripts();
    expect(transcripts.map((each) => textsOf(each, "reply"))).toEqual([
      ["Started.", "Reviewed.", "Built."],
      ["No bugs."],
    ]);
    const turns = transcripts[0].entries.filter(({ kind }) => kind === "turn");
    expect(turns.map(({ cause }) => cause.kind)).toEqual(["subagent", "shell"]);
    expect(textsOf(transcripts[0], "call")).toHaveLength(2);
    expect(transcripts[0].tokens).toMatchObject({ input: 5 * TOKENS.input, output: 5 * TOKENS.output });
  });

  it("is interrupted by kill -9 in mid-reply", async () => {
    const run = piped("kill", ["Half ", gate("never sent.")]);
    await run.isHeldBy("turn");
    run.claude.kill("SIGKILL");
    await run.passedThrough();
    expect(await run.ending()).toEqual({ code: 4, alerts: [] });
  });
});
