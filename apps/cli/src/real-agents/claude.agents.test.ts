import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { background, bash, claudeIn, worker } from "./testing/claude.ts";
import { gate, type Reply } from "./testing/model.ts";
import { startStage } from "./testing/stage.ts";
import { openTerminal } from "./testing/terminal.ts";

const stage = await startStage();
const FINISHED = { code: 0, alerts: ["finished"] };
const INTERRUPTED = { code: 4, alerts: [] };
const ASKED = "needs-input permission";

async function prompted(name: string, replies: Reply[], settings?: object) {
  const project = stage.project(name);
  const prompt = `Please do the ${name} task.`;
  stage.model.script(prompt, ...replies);
  return { ...project, ...(await openTerminal(claudeIn(stage, project.cwd, settings), [prompt])) };
}

it("finishes only after a background job and the turn that it wakes", async () => {
  const woken = gate("It is built.");
  const claude = await prompted("job", [background("npm run build"), "Building.", woken]);
  await claude.isHeldBy("shell");
  claude.endBuild();
  await woken.reached;
  await claude.isHeldBy("turn");
  woken.open();
  expect(await claude.ending()).toEqual(FINISHED);
});

it("finishes only after a worker that outlives its parent's turn", async () => {
  const report = gate("No bugs.");
  const claude = await prompted("worker", [worker("Review the cart."), "It is reviewing.", "The cart is fine."]);
  stage.model.script("Review the cart.", report);
  await claude.isHeldBy("worker");
  report.open();
  expect(await claude.ending()).toEqual(FINISHED);
  await claude.shows(/The cart is fine/);
});

it("finishes while a dev server runs", async () => {
  const claude = await prompted("server", [background("npm run dev"), "It is up."]);
  expect(await claude.ending()).toEqual(FINISHED);
  expect(await claude.card(() => true)).toMatchObject({ services: [{ label: "npm run dev" }] });
});

it.each([
  ["with", () => stage.hooks("claude")],
  ["without", () => undefined],
])("asks once for a permission %s the printed hooks, and works on once it is given", async (name, settings) => {
  const claude = await prompted(`allow-${name}`, [bash("touch made && npm run build"), "Made."], await settings());
  await claude.shows(/Do you want to proceed/);
  expect(await claude.ending()).toEqual({ code: 5, alerts: [ASKED] });
  await claude.press("Enter");
  await claude.card(({ status }) => status === "working");
  claude.endBuild();
  expect(await claude.ending()).toEqual({ code: 0, alerts: [ASKED, "finished"] });
});

it("is interrupted by a refused permission", async () => {
  const claude = await prompted("refuse", [bash("touch made")], await stage.hooks("claude"));
  await claude.shows(/Do you want to proceed/);
  expect(await claude.ending()).toEqual({ code: 5, alerts: [ASKED] });
  await claude.press("Escape");
  await claude.card(({ status }) => status !== "needs-input");
  expect(await claude.ending()).toEqual({ code: 4, alerts: [ASKED] });
});

it("is interrupted by Esc before any reply", async () => {
  const reply = gate("Never sent.");
  const claude = await prompted("esc", [reply], await stage.hooks("claude"));
  await reply.reached;
  await claude.isHeldBy("turn");
  await claude.press("Escape");
  expect(await claude.ending()).toEqual(INTERRUPTED);
});

it("is interrupted by Esc before any reply while a dev server runs, and finishes the next prompt", async () => {
  const reply = gate("Never sent.");
  const replies = [background("npm run dev"), "It is up.", reply, "Here it is."];
  const claude = await prompted("esc-server", replies, await stage.hooks("claude"));
  expect(await claude.ending()).toEqual(FINISHED);
  await claude.submit("Now the footer.");
  await reply.reached;
  await claude.card(({ status }) => status === "working");
  await claude.press("Escape");
  expect(await claude.ending()).toEqual({ code: 4, alerts: ["finished"] });
  await claude.submit("And the header.");
  await claude.card(({ lastRound }) => lastRound.number === 3);
  expect(await claude.ending()).toEqual({ code: 0, alerts: ["finished", "finished"] });
});

it("asks for a worker's permission after its parent's turn", async () => {
  const asks = gate(bash("touch made && npm run build"));
  const claude = await prompted(
    "worker-asks",
    [worker("Make the file."), "On it.", "Made."],
    await stage.hooks("claude"),
  );
  stage.model.script("Make the file.", asks, "I made it.");
  await claude.isHeldBy("worker");
  asks.open();
  await claude.shows(/Do you want to proceed/);
  expect(await claude.ending()).toEqual({ code: 5, alerts: [ASKED] });
  await claude.press("Enter");
  await claude.card(({ status }) => status === "working");
  claude.endBuild();
  expect(await claude.ending()).toEqual({ code: 0, alerts: [ASKED, "finished"] });
});

it("is interrupted by kill -9 in mid-turn", async () => {
  const claude = await prompted("kill-turn", [bash("npm run build")]);
  await expect.poll(() => existsSync(join(claude.cwd, "building")), { timeout: 60_000 }).toBe(true);
  await claude.isHeldBy("turn");
  process.kill(claude.pid, "SIGKILL");
  expect(await claude.ending()).toEqual(INTERRUPTED);
  claude.endBuild();
});

it("is interrupted by kill -9 while a job holds the round", async () => {
  const claude = await prompted("kill-job", [background("npm run build"), "Building."]);
  await claude.isHeldBy("shell");
  process.kill(claude.pid, "SIGKILL");
  expect(await claude.ending()).toEqual(INTERRUPTED);
  claude.endBuild();
});
