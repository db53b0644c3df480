import { execFileSync } from "node:child_process";
import { expect, it, onTestFinished } from "vitest";
import { codexIn, shell, worker } from "./testing/codex.ts";
import { gate, type Reply } from "./testing/model.ts";
import { startStage } from "./testing/stage.ts";
import { openTerminal } from "./testing/terminal.ts";

const stage = await startStage();
const FINISHED = { code: 0, alerts: ["finished"] };
const INTERRUPTED = { code: 4, alerts: [] };
const ASKED = "needs-input permission";
const ESCALATED = { sandbox_permissions: "require_escalated", justification: "May I build?" };

async function prompted(name: string, replies: Reply[], hooks?: object) {
  const project = stage.project(name);
  const prompt = `Please do the ${name} task.`;
  stage.model.script(prompt, ...replies);
  const terminal = await openTerminal(codexIn(stage, project.cwd, hooks), ["--no-daemon", prompt]);
  if (hooks) {
    await terminal.shows(/Trust all/);
    await terminal.press("2");
    await terminal.press("Enter");
  }
  return { ...project, ...terminal };
}

it("finishes while a dev server and a job run, since neither wakes it", async () => {
  const yielding = { yield_time_ms: 500 };
  const codex = await prompted("shells", [
    shell("npm run dev", yielding),
    shell("npm run build", yielding),
    "Both run.",
  ]);
  expect(await codex.ending()).toEqual(FINISHED);
  await codex.card(({ services }) => services.length === 2);
  codex.endBuild();
  await codex.card(({ services }) => services.length === 1);
  expect(await codex.ending()).toEqual(FINISHED);
});

it("finishes only after a worker that outlives its parent's turn", async () => {
  const report = gate("No bugs.");
  const codex = await prompted("worker", [worker("Review the cart."), "It is reviewing."]);
  stage.model.script("Review the cart.", report);
  await codex.isHeldBy("worker");
  report.open();
  expect(await codex.ending()).toEqual(FINISHED);
});

it("asks once for a permission with the printed hooks, and works on once it is given", async () => {
  const reply = gate("Made.");
  const codex = await prompted("allow", [shell("touch made", ESCALATED), reply], await stage.hooks("codex"));
  await codex.shows(/May I build/);
  expect(await codex.ending()).toEqual({ code: 5, alerts: [ASKED] });
  await codex.press("Enter");
  await codex.card(({ status }) => status === "working");
  reply.open();
  expect(await codex.ending()).toEqual({ code: 0, alerts: [ASKED, "finished"] });
});

it("is interrupted by a refused permission", async () => {
  const codex = await prompted("refuse", [shell("touch made", ESCALATED)], await stage.hooks("codex"));
  await codex.shows(/May I build/);
  expect(await codex.ending()).toEqual({ code: 5, alerts: [ASKED] });
  await codex.press("Escape");
  await codex.card(({ status }) => status !== "needs-input");
  expect(await codex.ending()).toEqual({ code: 4, alerts: [ASKED] });
});

it("works on, with no new alert, while a permitted command runs", async () => {
  const build = shell("npm run build", { ...ESCALATED, yield_time_ms: 500 });
  const reply = gate("Building.");
  const codex = await prompted("allow-long", [build, reply], await stage.hooks("codex"));
  await codex.shows(/May I build/);
  expect(await codex.ending()).toEqual({ code: 5, alerts: [ASKED] });
  await codex.press("Enter");
  await codex.card(({ status }) => status === "working");
  reply.open();
  expect(await codex.ending()).toEqual({ code: 0, alerts: [ASKED, "finished"] });
  codex.endBuild();
});

it("is interrupted by Esc before any reply", async () => {
  const reply = gate("Never sent.");
  const codex = await prompted("esc", [reply]);
  await reply.reached;
  await codex.isHeldBy("turn");
  await codex.press("Escape");
  expect(await codex.ending()).toEqual(INTERRUPTED);
});

it("is interrupted by kill -9 in mid-turn", async () => {
  const reply = gate("Never sent.");
  const codex = await prompted("kill", [reply]);
  await reply.reached;
  await codex.isHeldBy("turn");
  // npm's launcher starts the program itself in its own process group.
  process.kill(-codex.pid, "SIGKILL");
  expect(await codex.ending()).toEqual(INTERRUPTED);
});

it("is interrupted by kill -9 while a worker holds the round", async () => {
  const codex = await prompted("kill-worker", [worker("Review the till."), "It is reviewing."]);
  stage.model.script("Review the till.", gate("Never sent."));
  await codex.isHeldBy("worker");
  process.kill(-codex.pid, "SIGKILL");
  expect(await codex.ending()).toEqual(INTERRUPTED);
});

it("finishes after kill -9 of a terminal whose background server runs the turn", async () => {
  const reply = gate("Done.");
  const project = stage.project("server");
  stage.model.script("Work in the background.", reply);
  const { program, ...options } = codexIn(stage, project.cwd);
  onTestFinished(() => void execFileSync(program, ["app-server", "daemon", "stop"], options));
  const codex = await openTerminal({ program, ...options }, ["Work in the background."]);
  await reply.reached;
  await project.card(({ status }) => status === "working");
  process.kill(-codex.pid, "SIGKILL");
  await project.isHeldBy("turn");
  reply.open();
  expect(await project.ending()).toEqual(FINISHED);
});
