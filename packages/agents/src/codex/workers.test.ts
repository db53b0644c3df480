import { describe, expect, it } from "vitest";
import { only, rollout } from "./testing/rollout.ts";

const receipts = (events) =>
  only(events, "jobStarted", "jobEnded", "notice").map(({ type, status }) => [type, status].join(" ").trim());

describe("second generation", () => {
  function spawned() {
    const thread = rollout();
    thread.log.prompt("Audit");
    const worker = thread.log.spawn("audit", "Check it");
    const tell = (tool) =>
      thread.log.activity("interacted", worker, thread.log.call(tool, { target: "audit", message: "More" }));
    return { ...thread, worker, tell };
  }

  it("links a worker and its job, and shows its task as the parent's words", () => {
    const { log, worker, events } = spawned();
    const [call] = only(events(), "call");
    expect(only(events(), "jobStarted")).toMatchObject([
      { job: worker.id, worker: worker.id, call: call.key, endsWithTurn: true },
    ]);
    expect(events(worker.path)).toMatchObject([
      { type: "agent", parent: log.id, job: worker.id },
      { type: "title", title: "audit" },
      { type: "turnStarted", by: "parent" },
      { type: "prompt", from: "agent", text: "Check it" },
    ]);
  });

  it("shows a final answer as the job's notice", () => {
    const { log, worker, events } = spawned();
    log.receive(worker, "No bugs");
    expect(receipts(events())).toEqual(["jobStarted", "jobEnded completed", "notice completed"]);
    expect(events().at(-1)).toMatchObject({ job: worker.id, report: "No bugs" });
  });

  it("reads an error from a final answer", () => {
    const { log, worker, events } = spawned();
    log.mail(worker, "FINAL_ANSWER", 'Agent errored: {"error":{"message":"Bad input"}}\n\nAdvice for the model.');
    expect(events().at(-1)).toMatchObject({ type: "notice", status: "failed", report: "Bad input" });
  });

  it("reopens the job on a follow-up, and not on a message", () => {
    const { log, worker, tell, events } = spawned();
    log.receive(worker, "Done");
    tell("send_message");
    expect(only(events(), "jobStarted")).toHaveLength(1);
    tell("followup_task");
    expect(only(events(), "jobStarted")).toHaveLength(2);
  });

  it("does not end new work with a late answer to the old", () => {
    const { log, worker, tell, events } = spawned();
    log.activity("completed", worker);
    tell("followup_task");
    log.mail(worker, "FINAL_ANSWER", "First");
    expect(receipts(events()).at(-1)).toBe("jobStarted");
    expect(events().at(-1)).toMatchObject({ type: "prompt", from: "agent", sender: "audit", text: "First" });
    log.mail(worker, "FINAL_ANSWER", "Second");
    expect(events().at(-1)).toMatchObject({ type: "notice", report: "Second" });
  });

  it("takes a listed status as a receipt, and a wait that names nobody as none", () => {
    const { log, events } = spawned();
    log.output(log.call("wait_agent", {}), { message: "Wait completed.", timed_out: false });
    for (const agent_status of ["running", "interrupted"]) {
      log.output(log.call("list_agents", {}), { agents: [{ agent_name: "/root/audit", agent_status }] });
    }
    expect(receipts(events())).toEqual(["jobStarted", "jobEnded stopped"]);
  });

  it("does not show ciphertext", () => {
    const { log, events } = rollout();
    log.call("spawn_agent", { task_name: "audit", message: "gAAAAABsecret==" });
    log.response("agent_message", { author: "/root", content: [{ encrypted_content: "gAAAAABsecret==" }] });
    expect(only(events(), "call", "prompt")).toMatchObject([
      { summary: "audit: (encrypted)" },
      { text: "(encrypted)" },
    ]);
    expect(JSON.stringify(events())).not.toContain("secret");
  });
});

describe("first generation", () => {
  function spawned() {
    const thread = rollout();
    const { log } = thread;
    log.output(log.call("spawn_agent", { message: "Check it" }, "multi_agent_v1"), {
      agent_id: "child",
      nickname: "Sagan",
    });
    const notify = (status) => {
      const text = `<subagent_notification>\n${JSON.stringify({ agent_path: "child", status })}\n</subagent_notification>`;
      log.response("message", { role: "user", content: [{ type: "input_text", text }] });
    };
    const wait = (child) => log.output(log.call("wait_agent", { targets: ["child"] }), { status: { child } });
    const send = (output = { submission_id: "1" }) =>
      log.output(log.call("send_input", { target: "child", message: "More" }), output);
    return { ...thread, notify, wait, send };
  }

  it("shows a report once, though a wait and a notification both carry it", () => {
    const { wait, notify, events } = spawned();
    wait({ completed: "No bugs" });
    notify({ completed: "No bugs" });
    expect(receipts(events())).toEqual(["jobStarted", "notice completed"]);
    expect(JSON.stringify(events()).match(/No bugs/g)).toHaveLength(1);
  });

  it("does not end new work with the first end's notification, or with a status from before it", () => {
    const { tape, send, wait, notify, events } = spawned();
    send();
    notify({ completed: "First" });
    wait({ completed: "First" });
    expect(receipts(events())).toEqual(["jobStarted", "jobStarted"]);
    tape.wait(2000);
    wait({ errored: "Second" });
    expect(receipts(events()).at(-1)).toBe("notice failed");
  });

  it("starts nothing with input that was refused, and ends the job at a close", () => {
    const { log, send, events } = spawned();
    send("agent with id child is closed");
    log.output(log.call("close_agent", { target: "child" }), { previous_status: "running" });
    expect(receipts(events())).toEqual(["jobStarted", "jobEnded stopped"]);
  });

  it("finds a worker that a script starts", () => {
    const { log, events } = rollout();
    const call = log.script('await tools.multi_agent_v1__spawn_agent({message: "Check it"});');
    log.item("CollabAgentToolCall", { tool: "spawn_agent", receiver_thread_ids: ["child"] });
    expect(only(events(), "call", "jobStarted")).toMatchObject([
      { key: call, action: "worker" },
      { job: "child", call },
    ]);
  });
});

describe("inherited history", () => {
  it("is skipped up to the worker's own first record", () => {
    const { log, events } = rollout({
      parent_thread_id: "root",
      forked_from_id: "root",
      subagent_history_start_ordinal: 4,
    });
    log.record("session_meta", { id: "root", cwd: "/elsewhere" });
    log.item("UserMessage", { content: [{ text: "The parent's prompt" }] });
    log.event("turn_aborted");
    log.say("Mine");
    expect(only(events(), "agent", "prompt", "reply", "turnEnded")).toMatchObject([
      { cwd: "/work/api" },
      { text: "Mine" },
    ]);
  });

  it("is not taken to cover a migrated worker's own", () => {
    const { log, events } = rollout({ parent_thread_id: "root", subagent_history_start_ordinal: 12 });
    log.prompt("Check it");
    expect(only(events(), "prompt")).toMatchObject([{ text: "Check it" }]);
  });
});
