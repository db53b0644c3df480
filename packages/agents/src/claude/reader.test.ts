import { describe, expect, it } from "vitest";
import { claudeReader } from "./reader.ts";
import { ClaudeLog, noticeText } from "./testing/log.ts";
import { only, story } from "./testing/story.ts";

const old = (version = "2.0.24") => new ClaudeLog({ version, entrypoint: null });

describe("which files are logs", () => {
  it.each([
    ["projects/-w/s1.jsonl", { agent: "s1" }],
    [
      "projects/-w/s1/subagents/agent-a1.jsonl",
      { agent: "s1.a1", root: "s1", companion: "projects/-w/s1/subagents/agent-a1.meta.json" },
    ],
    ["projects/-w/s1/subagents/workflows/wf_1/agent-a2.jsonl", { agent: "s1.a2", root: "s1" }],
  ])("knows %s", (path, file) => expect(claudeReader.identify(path)).toMatchObject(file));

  it.each([
    "history.jsonl",
    "projects/-w/s1/subagents/agent-a1.meta.json",
    "projects/-w/s1/subagents/workflows/wf_1/journal.jsonl",
    "projects/-w/memory/notes.jsonl",
  ])("passes over %s", (path) => expect(claudeReader.identify(path)).toBeUndefined());
});

describe("describing the agent", () => {
  it("comes first, though a headless log opens with its queue", () => {
    const events = new ClaudeLog({ entrypoint: "sdk-cli" }).queue("enqueue", "Go").prompt("Go").events();
    expect(events[0]).toMatchObject({ type: "agent", agent: "s1", cwd: "/work/shop", observed: true, headless: true });
    expect(story(events)).toEqual(["promptQueued person Go", "turnStarted prompt", "prompt person Go"]);
  });

  it("reports a new branch, and keeps the first folder", () => {
    const log = new ClaudeLog().prompt("Go").user("More", { cwd: "/work/shop/src", gitBranch: "fix" });
    expect(only(log.events(), "agent").map(({ cwd, branch }) => [cwd, branch])).toEqual([
      ["/work/shop", undefined],
      [undefined, "fix"],
    ]);
  });

  it("takes the session from the file name, not from copied lines", () => {
    const log = new ClaudeLog().prompt("Go");
    log.lines[0] = log.lines[0].replace('"sessionId":"s1"', '"sessionId":"earlier"');
    expect(new Set(log.events().map((event) => event.agent))).toEqual(new Set(["s1"]));
  });

  it("reports each title once, and again when it comes back", () => {
    const log = new ClaudeLog().title("A").title("A").raw({ type: "custom-title", customTitle: "Mine" });
    const titles = only(log.title("B").title("A").events(), "title");
    expect(story(titles)).toEqual(["title agent A", "title person Mine", "title agent B", "title agent A"]);
    expect(new Set(titles.map(({ key }) => key)).size).toBe(4);
  });

  it("takes an old summary as the title only if it is of this log", () => {
    const log = old().raw({ type: "summary", summary: "Ours", leafUuid: "s1-2" });
    log.raw({ type: "summary", summary: "Another's", leafUuid: "elsewhere" }).prompt("Go");
    expect(story(only(log.events(), "title"))).toEqual(["title agent Ours"]);
  });

  it("counts a response's usage once, and again if it grows", () => {
    const line = (output_tokens) => ({ id: "m", usage: { input_tokens: 3, output_tokens } });
    const log = new ClaudeLog().prompt("Go");
    for (const tokens of [1, 1, 9]) log.assistant({ type: "text", text: "x" }, null, line(tokens));
    expect(only(log.events(), "usage").map(({ key, tokens }) => [key, tokens.output])).toEqual([
      ["m", 1],
      ["m", 9],
    ]);
  });

  it("passes over bookkeeping and counts what it has never seen", () => {
    const log = new ClaudeLog().prompt("Go").raw({ type: "cost-state" }).raw({ type: "hologram" }).system("teleport");
    log.record("attachment", { attachment: { type: "weather" } });
    expect(story(log.events()).slice(2)).toEqual(["unknown hologram", "unknown system/teleport"]);
  });
});

describe("turn ends", () => {
  const ends = (log) => story(only(log.events(), "turnStarted", "turnClosing", "turnEnded"));

  it("wait for turn_duration in a recent interactive log", () => {
    const log = new ClaudeLog({ version: "2.1.119" }).prompt("Go").reply("Done").system("stop_hook_summary");
    expect(ends(log)).toEqual(["turnStarted prompt"]);
    expect(ends(log.end())).toEqual(["turnStarted prompt", "turnEnded finished"]);
  });

  it.each([{ version: "2.1.118" }, { entrypoint: "sdk-cli" }])("come at end_turn text with %o", (options) => {
    const log = new ClaudeLog(options).prompt("Go");
    log.assistant({ type: "thinking", thinking: "Hm" }, "end_turn", { id: "m" });
    expect(ends(log)).toEqual(["turnStarted prompt"]);
    for (const text of ["One", "Two"]) log.assistant({ type: "text", text }, "end_turn", { id: "m" });
    expect(ends(log.end())).toEqual(["turnStarted prompt", "turnEnded finished"]);
  });

  it("wait for the Stop hook once the log has shown one, and go on when it refuses", () => {
    const log = old("2.1.63").user("One").reply("Done").system("stop_hook_summary").user("Two").reply("Done");
    log.user("Stop hook feedback:\nRun the tests", { isMeta: true }).system("stop_hook_summary");
    log.reply("Tested").system("stop_hook_summary");
    expect(ends(log).slice(2)).toEqual([
      "turnStarted prompt",
      "turnClosing",
      "turnStarted other",
      "turnClosing",
      "turnEnded finished",
    ]);
  });

  it("are only suspected after text with no stop reason, and never while its own call runs", () => {
    const log = old().user("Go").reply("Looking", null);
    log.assistant({ type: "tool_use", id: "c", name: "Read", input: {} }, null, { id: "m" });
    log.assistant({ type: "text", text: "Meanwhile" }, null, { id: "m" });
    expect(ends(log)).toEqual(["turnStarted prompt", "turnClosing"]);
  });

  it("are taken back by output that comes after the grace", () => {
    const log = old().user("Go").reply("Looking", null).wait(120_000).call("c", "Read", {});
    expect(ends(log)).toEqual(["turnStarted prompt", "turnClosing", "turnStarted other"]);
  });

  it("are not undone by a repeat of an earlier line", () => {
    const log = new ClaudeLog().prompt("Go").reply("Done").end();
    log.lines.push(log.lines[1]);
    expect(ends(log)).toEqual(["turnStarted prompt", "turnEnded finished"]);
    expect(new Set(only(log.events(), "reply").map(({ key }) => key)).size).toBe(1);
  });

  it("tell an interrupt, with no reply made of the harness's filler", () => {
    const log = new ClaudeLog().prompt("Go").interrupt();
    log.assistant({ type: "text", text: "No response requested." }, "stop_sequence", { model: "<synthetic>" });
    expect(story(log.events()).slice(2)).toEqual(["turnEnded interrupted"]);
  });

  it("tell an API error once, and only its first retry", () => {
    const log = new ClaudeLog().prompt("Go");
    for (const retryAttempt of [1, 2]) log.system("api_error", { retryAttempt, error: { status: 500 } });
    expect(story(log.apiError("API Error: 500").end().events()).slice(2)).toEqual([
      "note info API error 500, retrying",
      "turnEnded failed API Error: 500",
    ]);
  });
});

describe("the person's words", () => {
  const after = (log) => story(log.events());
  const command = (name, args = "") =>
    `<command-name>${name}</command-name>\n<command-message>x</command-message>\n<command-args>${args}</command-args>`;

  it("lose the context around them, and keep their images and their own tags", () => {
    const log = old().user([
      { type: "text", text: "<ide_opened_file>a.ts</ide_opened_file>" },
      { type: "text", text: "What is a <system-reminder>x</system-reminder>?\n<system-reminder>y</system-reminder>" },
      { type: "image", source: { media_type: "image/jpeg", data: "AAAA" } },
    ]);
    expect(only(log.events(), "prompt")).toMatchObject([
      { text: "What is a <system-reminder>x</system-reminder>?", images: [{ mediaType: "image/jpeg", data: "AAAA" }] },
    ]);
  });

  it("are never the harness's", () => {
    const log = old().user("Base directory for this skill", { isMeta: true });
    log.user("<system-reminder>x</system-reminder>").user("Summary", { isCompactSummary: true });
    expect(after(log)).toEqual(["note compaction Conversation compacted"]);
  });

  it("stay a prompt when they quote a notice", () => {
    expect(after(new ClaudeLog().prompt(noticeText("b1")))[0]).toBe("turnStarted prompt");
  });

  it("show a custom command as typed, without its expansion", () => {
    const log = old().user("<command-message>x</command-message>\n<command-name>/explain</command-name>");
    expect(after(log.user("Explain it all", { isMeta: true }))).toEqual([
      "turnStarted prompt",
      "prompt person /explain",
    ]);
  });

  it("make one note of a local command and its output, and no turn", () => {
    const log = old().user(command("/model", "opus")).user("<local-command-stdout>\u001b[1mSet</local-command-stdout>");
    expect(log.events().slice(1)).toMatchObject([
      { type: "note", note: "command", text: "/model opus", detail: "Set" },
    ]);
  });

  it("start a turn with a ! line only if the model answers it", () => {
    const log = old().user("<bash-input>ls</bash-input>").user("<bash-stdout>a.ts</bash-stdout>");
    expect(after(log)).toEqual(["note command ! ls"]);
    expect(after(log.reply("One file")).slice(1, 3)).toEqual(["turnStarted prompt", "reply One file"]);
  });

  it("set a goal, whose check may refuse the first stop", () => {
    const log = old()
      .user(command("/goal", "tests pass"))
      .user("<local-command-stdout>Goal set: x</local-command-stdout>");
    expect(after(log.reply("Ok"))).toEqual([
      "turnStarted goal",
      "prompt person /goal tests pass",
      "reply Ok",
      "turnClosing",
    ]);
  });

  it("are not a teammate's", () => {
    const events = old().user('<teammate-message teammate_id="qa">Found one</teammate-message>').events();
    expect(events.slice(1)).toMatchObject([{ by: "other" }, { from: "agent", sender: "qa", text: "Found one" }]);
  });
});

describe("the queue", () => {
  const busy = (options = {}) => new ClaudeLog(options).prompt("Go");
  const after = (log) => story(log.events()).slice(2);

  it("keeps an item through its dequeue, and drops one that is pulled back", () => {
    const log = busy().queue("enqueue", "Next").queue("dequeue").queue("enqueue", "/cost").queue("popAll", "Next");
    expect(after(log)).toEqual(["promptQueued person Next", "unqueued Next"]);
  });

  it("shows what a running turn takes in", () => {
    const taken = (prompt, commandMode) => ({ attachment: { type: "queued_command", prompt, commandMode } });
    const log = busy().record("attachment", taken("Also", "prompt"));
    log.record("attachment", taken(noticeText("b1"), "task-notification"));
    expect(after(log)).toEqual(["turnStarted prompt", "prompt person Also", "notice b1 completed Done"]);
  });

  it("shows text that an old version took in without logging it again", () => {
    const log = busy({ version: "2.1.39" }).queue("enqueue", "First").user("First").queue("enqueue", "Also");
    expect(story(only(log.queue("remove").events(), "prompt"))).toEqual([
      "prompt person Go",
      "prompt person First",
      "prompt person Also",
    ]);
  });

  it("tells two removals in one millisecond apart", () => {
    const removals = only(busy().queue("remove").wait(-100).queue("remove").events(), "unqueued");
    expect(new Set(removals.map(({ key }) => key)).size).toBe(2);
  });
});
