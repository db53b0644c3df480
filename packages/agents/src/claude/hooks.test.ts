import { describe, expect, it } from "vitest";
import { hookEvents } from "../hooks.ts";
import { noticeText } from "./testing/log.ts";
import { story } from "./testing/story.ts";

const hook = (hook_event_name, fields = {}) =>
  hookEvents({ session_id: "s1", transcript_path: "/c/projects/-w/s1.jsonl", hook_event_name, ...fields }, 5000);

describe("Claude Code's hooks", () => {
  it("report a permission prompt or a question, for the agent that asks", () => {
    expect(hook("PermissionRequest", { tool_name: "Bash", agent_id: "a1" })).toMatchObject([
      { type: "inputNeeded", need: "permission", agent: "s1.a1", at: 5000 },
    ]);
    expect(hook("PermissionRequest", { tool_name: "AskUserQuestion" })).toMatchObject([
      { need: "question", agent: "s1" },
    ]);
  });

  it("report a submission, but no notice and no local command", () => {
    const prompts = ["Go on", noticeText("b1"), "/cost"];
    expect(story(prompts.flatMap((prompt) => hook("UserPromptSubmit", { prompt })))).toEqual([
      "promptQueued person Go on",
    ]);
  });

  it("leave turn ends and idleness to the log", () => {
    expect([...hook("Stop"), ...hook("Notification", { notification_type: "idle_prompt" })]).toEqual([]);
  });

  it("are told from Codex's, whose workers have keys of their own", () => {
    const transcript_path = "C:\\codex\\sessions\\rollout-2026-s1.jsonl";
    expect(hook("PermissionRequest", { transcript_path, agent_id: "t2" })).toMatchObject([{ agent: "t2" }]);
  });

  it.each([null, [], "text", {}])("give nothing for %j", (payload) => expect(hookEvents(payload, 1)).toEqual([]));
});
