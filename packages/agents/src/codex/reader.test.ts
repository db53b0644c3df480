import { describe, expect, it } from "vitest";
import { codexHookEvents } from "./hooks.ts";
import { codexReader } from "./reader.ts";
import { legacy, only, PATH, readLines, rollout, START, THREAD } from "./testing/rollout.ts";

const user = (...texts) => ({
  type: "message",
  role: "user",
  content: texts.map((text) => ({ type: "input_text", text })),
});
const assistant = (text) => ({ type: "message", role: "assistant", content: [{ type: "output_text", text }] });
const OTHER = "01a2d600-0000-7000-8000-000000000002";

describe("files", () => {
  it("gives a rollout one source wherever and however it is kept", () => {
    const file = codexReader.identify(PATH);
    expect(file?.agent).toBe(THREAD);
    expect(codexReader.identify(`${PATH}.zst`)).toEqual(file);
    expect(codexReader.identify(`archived_sessions/${PATH.split("/").at(-1)}`)).toEqual(file);
  });

  it.each(["history.jsonl", `${PATH}.tmp`, "sessions/notes.jsonl", `backup/${PATH}`])("takes %s for no log", (path) => {
    expect(codexReader.identify(path)).toBeUndefined();
  });

  it("reads the file after a rewind as more of the same agent, under keys of its own", () => {
    const path = PATH.replace(".jsonl", `_${OTHER}.jsonl`);
    const lines = legacy(["event_msg", { type: "user_message", message: "Again" }]);
    const [before, after] = [readLines(lines).events, readLines(lines, path).events];
    expect(codexReader.identify(path)?.source).not.toBe(codexReader.identify(PATH)?.source);
    expect(only(after, "note")).toMatchObject([{ agent: THREAD, note: "info", text: "Rewound to an earlier prompt" }]);
    expect(after.filter(({ key }) => before.some((event) => event.key === key))).toEqual([]);
  });

  it("reads titles from the index, a name that comes back included", () => {
    const { log, events } = rollout();
    for (const name of ["One", "Two", "One"]) log.title(name);
    const titles = events("session_index.jsonl");
    expect(titles).toMatchObject(["One", "Two", "One"].map((title) => ({ type: "title", agent: log.id, title })));
    expect(new Set(titles.map(({ key }) => key)).size).toBe(3);
  });
});

describe("messages", () => {
  it("shows a turn once, though each message is written twice", () => {
    const { log, events } = rollout({ source: "exec" });
    log.prompt("Fix it");
    log.think("Where?");
    log.finish("Fixed");
    expect(events()).toMatchObject([
      {
        type: "agent",
        agent: log.id,
        program: "codex",
        cwd: "/work/api",
        branch: "main",
        headless: true,
        observed: true,
      },
      { type: "turnStarted", by: "other" },
      { type: "turnStarted", by: "prompt" },
      { type: "prompt", from: "person", text: "Fix it" },
      { type: "thinking", text: "Where?" },
      { type: "reply", text: "Fixed" },
      { type: "usage" },
      { type: "turnEnded", outcome: "finished" },
    ]);
  });

  it.each([
    "# AGENTS.md instructions for /work",
    "<environment_context>",
    "<never_seen_before>",
    "Warning: plain words",
  ])("does not show the injected %j", (text) => {
    const { log, events } = rollout();
    log.record("response_item", user(text));
    expect(events()).toMatchObject([{ type: "agent" }]);
  });

  it("shows what the person typed even if it looks injected", () => {
    const { log, events } = rollout();
    log.prompt("<environment_context> what is this tag?");
    expect(only(events(), "prompt")).toMatchObject([{ text: "<environment_context> what is this tag?" }]);
  });

  it("leaves out the context that an editor puts before a request", () => {
    const { log, events } = rollout();
    log.prompt("# Context from my IDE setup:\n\n## Open tabs:\n- a.ts\n\n## My request for Codex:\nRename it\n");
    expect(only(events(), "prompt")).toMatchObject([{ text: "Rename it" }]);
  });

  it("takes an attached image from the message, and shows the prompt once", () => {
    const { log, events } = rollout();
    const { content } = user("<image name=[Image #1]>", "</image>", "Why red?");
    log.response("message", {
      role: "user",
      content: [{ type: "input_image", image_url: "data:image/png;base64,AAAA" }, ...content],
    });
    log.item("UserMessage", {
      content: [
        { type: "local_image", path: "/a.png" },
        { type: "text", text: "Why red?" },
      ],
    });
    log.prompt("And now?");
    expect(only(events(), "prompt")).toMatchObject([
      { text: "Why red?", images: [{ mediaType: "image/png", data: "AAAA" }] },
      { text: "And now?" },
    ]);
  });

  it("shows a proposed plan and a compaction's summary as what they are, not as replies", () => {
    const { log, events } = rollout();
    log.prompt("Plan it");
    log.item("Plan", { text: "1. Do it" });
    log.record("response_item", assistant("<proposed_plan>1. Do it</proposed_plan>"));
    log.record("response_item", assistant("So far: a plan"));
    log.record("compacted", { message: "So far: a plan", replacement_history: [user("Plan it")] });
    log.item("ContextCompaction", {});
    expect(only(events(), "plan", "reply", "note")).toMatchObject([
      { type: "plan", text: "1. Do it" },
      { note: "compaction", detail: "So far: a plan" },
    ]);
  });

  it("shows the person's own shell command as a note that arms nothing", () => {
    const { log, events } = rollout();
    log.item("CommandExecution", { command: ["bash", "-lc", "ls"], source: "user_shell" });
    log.record(
      "response_item",
      user("<user_shell_command>\n<command>\nls\n</command>\n<result>\na.ts\n</result>\n</user_shell_command>"),
    );
    expect(events().slice(1)).toMatchObject([{ note: "command", text: "!ls", detail: "a.ts" }]);
  });

  it("counts a record of a new type, and says nothing of bookkeeping", () => {
    const { log, events } = rollout();
    log.record("world_state", { full: true });
    log.response("message", { role: "developer", content: [{ type: "input_text", text: "Rules" }] });
    log.record("hologram", {});
    log.event("constructor");
    log.item("Hologram", {});
    expect(
      events()
        .slice(1)
        .map((event) => event.record),
    ).toEqual(["hologram", "event_msg/constructor", "item_completed/Hologram"]);
  });

  it("finds the record behind bookkeeping that a crash cut short", () => {
    const [meta, state, prompt] = legacy(
      ["world_state", { state: "long" }],
      ["event_msg", { type: "user_message", message: "Hi" }],
    );
    const { events } = readLines([meta, state.slice(0, -6) + prompt]);
    expect(only(events, "note", "prompt")).toMatchObject([{ note: "placeholder" }, { text: "Hi" }]);
  });
});

describe("turns", () => {
  const turns = (events) => only(events, "turnStarted", "turnEnded").map((event) => event.by ?? event.outcome);
  const goal = (status, more = {}) => ({
    turn_id: undefined,
    goal: { objective: "Go green", status, createdAt: 1, ...more },
  });

  it("tells a failure from a finish, in the service's own words", () => {
    const { log, events } = rollout();
    log.prompt("Go");
    log.fail('{"error":{"message":"Too long"}}');
    expect(events().at(-1)).toMatchObject({ outcome: "failed", error: "Too long" });
  });

  it("ends a turn that a killed process left open when the next begins", () => {
    const { log, events } = rollout();
    log.startTurn();
    log.startTurn();
    log.interrupt();
    expect(turns(events())).toEqual(["other", "interrupted", "other", "interrupted"]);
  });

  it("arms on the goal that the person sets, and not on its continuations", () => {
    const { log, events } = rollout();
    log.event("thread_goal_updated", goal("active"));
    for (const tokensUsed of [10, 20]) {
      log.startTurn();
      log.finish("Closer");
      log.event("thread_goal_updated", goal("active", { tokensUsed }));
    }
    expect(turns(events())).toEqual(["goal", "finished", "other", "finished"]);
    expect(only(events(), "prompt")).toMatchObject([{ text: "/goal Go green" }]);
  });

  it("does not arm on a goal that was paused before any turn, or that the model set", () => {
    const { log, events } = rollout();
    log.event("thread_goal_updated", goal("active"));
    log.event("thread_goal_updated", goal("paused"));
    log.startTurn();
    log.event("thread_goal_updated", { ...goal("active", { createdAt: 2 }), turnId: "turn" });
    expect(turns(events())).toEqual(["other"]);
  });

  it("arms on a review, and does not show the prompt that Codex writes for it", () => {
    const { log, events } = rollout();
    log.item("EnteredReviewMode", { user_facing_hint: "current changes" });
    log.prompt("Review the current code changes and provide findings.");
    log.item("ExitedReviewMode", {});
    log.event("task_complete", { turn_id: "the outer turn" });
    expect(turns(events())).toEqual(["other", "prompt", "finished"]);
    expect(only(events(), "prompt", "note")).toMatchObject([{ note: "command", text: "/review current changes" }]);
  });

  it("never arms a thread that Codex runs for itself", () => {
    const { log, events } = rollout({ source: { subagent: "memory_consolidation" } });
    log.prompt("Consolidate");
    expect(turns(events())).toEqual(["parent"]);
    expect(only(events(), "prompt")).toMatchObject([{ from: "agent" }]);
  });
});

describe("older generations", () => {
  it("reads a log with no envelope, with its folder from the context and equal lines kept apart", () => {
    const records = [
      { id: THREAD, timestamp: new Date(START).toISOString() },
      { record_type: "state" },
      user("<user_instructions>Be brief</user_instructions>"),
      user("<environment_context>\n<cwd>/work/old</cwd>\n</environment_context>"),
      ...[user("ok"), assistant("ok"), user("ok"), assistant("ok")],
    ];
    const { events } = readLines(records.map((record) => JSON.stringify(record)));
    const round = ["turnStarted", "prompt", "reply", "turnClosing"];
    expect(events.map(({ type }) => type)).toEqual(["agent", ...round, ...round]);
    expect(events[0]).toMatchObject({ cwd: "/work/old", at: START });
    expect(new Set(events.map(({ key }) => key)).size).toBe(events.length);
  });

  it("keeps the keys of a log with no envelope when a line is lost or written twice", () => {
    const rounds = Array.from({ length: 10 }, (_, n) => [user("ok"), { ...assistant("ok"), id: `msg_${n}` }]);
    const context = user("<environment_context><cwd>/work/old</cwd></environment_context>");
    const records = [{ id: THREAD, timestamp: new Date(START).toISOString() }, context, ...rounds.flat()];
    const keysOf = (records) => {
      const { events } = readLines(records.map((record) => JSON.stringify(record)));
      return [...new Set(events.map(({ key }) => key))];
    };
    expect(keysOf(records)).toHaveLength(41);
    expect(keysOf(records.toSpliced(3, 0, records[3]))).toEqual(keysOf(records));
    expect(keysOf([...records, ...records])).toEqual(keysOf(records));
    expect(keysOf(records.toSpliced(3, 1)).slice(-34)).toEqual(keysOf(records).slice(-34));
  });

  it("gives the same events before and after a migration", () => {
    const story = (prompt, reply) =>
      legacy(
        ["event_msg", { type: "task_started" }],
        ["response_item", user("Hi")],
        ["event_msg", prompt],
        ["event_msg", reply],
        ["response_item", assistant("Hello")],
        ["event_msg", { type: "task_complete" }],
      );
    const item = (type, text) => ({ type: "item_completed", item: { type, id: "item-1", content: [{ text }] } });
    const before = readLines(
      story({ type: "user_message", message: "Hi" }, { type: "agent_message", message: "Hello" }),
    );
    expect(only(before.events, "prompt", "reply", "turnClosing")).toMatchObject([{ text: "Hi" }, { text: "Hello" }]);
    expect(readLines(story(item("UserMessage", "Hi"), item("AgentMessage", "Hello"))).events).toEqual(before.events);
  });
});

describe("usage", () => {
  const counted = (total, last) => [
    "event_msg",
    {
      type: "token_count",
      info: { total_token_usage: { input_tokens: total }, last_token_usage: { input_tokens: last } },
    },
  ];
  const inputs = (lines) => only(readLines(lines).events, "usage").map(({ tokens }) => tokens.input);

  it("counts a response once, with cached input taken out", () => {
    const usage = { input_tokens: 100, cached_input_tokens: 60, cache_write_input_tokens: 10, output_tokens: 5 };
    const { events } = readLines(
      legacy(["token_usage_record", { response_id: "resp_1", model: "gpt", usage }], counted(100, 100)),
    );
    expect(only(events, "usage")).toMatchObject([
      { key: "resp_1", model: "gpt", tokens: { input: 30, cacheRead: 60, cacheWrite: 10, output: 5 } },
    ]);
  });

  it("skips a count that is written again", () => {
    const empty = ["event_msg", { type: "token_count", info: null }];
    expect(inputs(legacy(empty, counted(10, 10), counted(10, 10), counted(20, 10)))).toEqual([10, 10]);
  });

  it("keeps equal counts of different threads apart", () => {
    const lines = legacy(["event_msg", { type: "task_started", turn_id: "1" }], counted(10, 10));
    const keyIn = (path) => only(readLines(lines, path).events, "usage")[0].key;
    expect(keyIn(PATH)).not.toBe(keyIn(PATH.replace(THREAD, OTHER)));
  });

  it("does not count the total that a fork starts from", () => {
    const { log, lines } = rollout({ forked_from_id: OTHER, history_base: { thread_id: OTHER } });
    log.record(...counted(500, 90));
    log.say("Hi");
    log.record(...counted(520, 20));
    expect(inputs(lines())).toEqual([20]);
  });

  it("neither shows nor counts the history that a legacy fork copies", () => {
    const lines = legacy(
      ["session_meta", { id: OTHER, cwd: "/elsewhere" }],
      ["event_msg", { type: "task_started", turn_id: OTHER }],
      ["event_msg", { type: "user_message", message: "Old" }],
      counted(10, 10),
      ["event_msg", { type: "task_started", turn_id: THREAD.replace("d700", "d701") }],
      ["event_msg", { type: "user_message", message: "New" }],
      counted(10, 10),
      counted(25, 15),
    );
    expect(only(readLines(lines).events, "agent", "prompt")).toMatchObject([{ cwd: "/work/api" }, { text: "New" }]);
    expect(inputs(lines)).toEqual([15]);
  });
});

describe("hooks", () => {
  const hook = (hook_event_name, more = {}) => codexHookEvents({ hook_event_name, session_id: "root", ...more }, START);

  it("reports a permission prompt on the thread that asks, and its end", () => {
    expect(hook("PermissionRequest")).toMatchObject([
      { type: "inputNeeded", need: "permission", agent: "root", at: START },
    ]);
    expect(hook("PermissionRequest", { agent_id: "worker" })).toMatchObject([{ agent: "worker" }]);
    expect(hook("PostToolUse")).toMatchObject([{ type: "inputGiven", agent: "root" }]);
  });

  it("takes nothing else from a hook", () => {
    expect([...hook("Stop"), ...hook("UserPromptSubmit", { prompt: "Hi" }), ...codexHookEvents(null, START)]).toEqual(
      [],
    );
  });
});
