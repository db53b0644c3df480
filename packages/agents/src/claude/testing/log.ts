import { claudeReader } from "../reader.ts";

export interface LogOptions {
  session?: string;
  /** Makes it a worker's log. */
  agentId?: string;
  cwd?: string;
  version?: string;
  /** `null` leaves it out, as versions before 2.1.92 do. */
  entrypoint?: string | null;
  /** The first line's time. Each line takes 100 ms. */
  at?: number;
}

type Fields = Record<string, unknown>;

export function noticeText(job: string, { call = "", status = "completed", summary = "Done", extra = "" } = {}) {
  const fields = { "task-id": job, "tool-use-id": call, status, summary };
  const tags = Object.entries(fields).map(([name, value]) => (value ? `<${name}>${value}</${name}>\n` : ""));
  return `<task-notification>\n${tags.join("")}${extra}</task-notification>`;
}

/** Writes a Claude Code log: `new ClaudeLog().prompt("Hi").reply("Hello").end().text()`. */
export class ClaudeLog {
  readonly lines: string[] = [];
  readonly session: string;
  /** Under the config folder. */
  readonly path: string;
  at: number;
  private readonly common: Fields;
  private readonly name: string;
  private parentUuid: string | null = null;
  private taken = 0;

  constructor(options: LogOptions = {}) {
    const { session = "s1", agentId, cwd = "/work/shop", version = "2.1.358", entrypoint = "cli" } = options;
    this.session = session;
    this.name = agentId ?? session;
    this.at = options.at ?? Date.UTC(2026, 0, 1);
    const file = agentId ? `${session}/subagents/agent-${agentId}` : session;
    this.path = `projects/${cwd.replace(/[^a-zA-Z0-9]/g, "-")}/${file}.jsonl`;
    this.common = { isSidechain: !!agentId, agentId, cwd, version, entrypoint: entrypoint ?? undefined };
  }

  /** A bookkeeping record. */
  raw(record: Fields) {
    this.lines.push(JSON.stringify({ ...record, sessionId: this.session }));
    return this;
  }

  /** A conversation record. */
  record(type: string, fields: Fields) {
    const uuid = `${this.name}-${this.lines.length}`;
    const record = { parentUuid: this.parentUuid, ...this.common, type, uuid, timestamp: this.tick(), ...fields };
    this.parentUuid = record.uuid;
    return this.raw(record);
  }

  wait(ms: number) {
    this.at += ms;
    return this;
  }

  user(content: unknown, fields: Fields = {}) {
    return this.record("user", { message: { role: "user", content }, ...fields });
  }

  prompt(text: string) {
    return this.user(text, this.common.agentId ? {} : { turnOrigin: "human", origin: { kind: "human" } });
  }

  assistant(block: Fields, stopReason: string | null, message: Fields = {}, fields: Fields = {}) {
    const id = `msg-${this.name}-${this.lines.length}`;
    const usage = { input_tokens: 10, output_tokens: 5, cache_read_input_tokens: 100, cache_creation_input_tokens: 20 };
    const whole = { id, role: "assistant", model: "claude-test", content: [block], stop_reason: stopReason, usage };
    return this.record("assistant", { message: { ...whole, ...message }, ...fields });
  }

  reply(text: string, stopReason: string | null = "end_turn") {
    return this.assistant({ type: "text", text }, stopReason);
  }

  call(id: string, name: string, input: Fields) {
    return this.assistant({ type: "tool_use", id, name, input }, "tool_use");
  }

  result(id: string, content: unknown, toolUseResult?: unknown, failed = false) {
    return this.user([{ type: "tool_result", tool_use_id: id, content, is_error: failed }], { toolUseResult });
  }

  system(subtype: string, fields: Fields = {}) {
    return this.record("system", { subtype, ...fields });
  }

  /** Ends an interactive turn. */
  end() {
    return this.system("turn_duration", { durationMs: 1000 });
  }

  /** Starts a background shell, from the call `call-<job>`. */
  shell(job: string, command: string) {
    this.call(`call-${job}`, "Bash", { command, run_in_background: true });
    const output = `Command running in background with ID: ${job}.`;
    return this.result(`call-${job}`, output, { stdout: "", backgroundTaskId: job });
  }

  /** Starts a background worker, from the call `call-<job>`. */
  worker(job: string, description: string) {
    this.call(`call-${job}`, "Agent", { description, prompt: description });
    return this.result(`call-${job}`, "Async agent launched successfully.", { status: "async_launched", agentId: job });
  }

  queue(operation: string, content?: string) {
    return this.raw({ type: "queue-operation", operation, timestamp: this.tick(), content });
  }

  /** A job's end is queued and then starts a turn. */
  notice(job: string, options: Parameters<typeof noticeText>[1] = {}) {
    const text = noticeText(job, { call: `call-${job}`, ...options });
    return this.queue("enqueue", text).queue("dequeue").user(text, { turnOrigin: "task_notification" });
  }

  interrupt() {
    return this.user([{ type: "text", text: "[Request interrupted by user]" }]);
  }

  apiError(text: string) {
    return this.assistant(
      { type: "text", text },
      "stop_sequence",
      { model: "<synthetic>" },
      { isApiErrorMessage: true },
    );
  }

  title(aiTitle: string) {
    return this.raw({ type: "ai-title", aiTitle });
  }

  text() {
    return this.lines.map((line) => `${line}\n`).join("");
  }

  /** The text written since it was last taken, to append to a file. */
  take() {
    const fresh = this.lines.slice(this.taken);
    this.taken = this.lines.length;
    return fresh.map((line) => `${line}\n`).join("");
  }

  events(companion?: Fields) {
    return readLines(this.path, this.lines, companion && JSON.stringify(companion)).events;
  }

  private tick() {
    this.at += 100;
    return new Date(this.at - 100).toISOString();
  }
}

/** Reads as a host does that is restarted after every line: the state goes through JSON. */
export function readLines(path: string, lines: readonly string[], companion?: string) {
  const file = claudeReader.identify(path);
  if (!file) throw new Error(`${path} is no log`);
  let state = claudeReader.start(file, companion);
  const events = lines.flatMap((line) => {
    const read = claudeReader.read(state, line);
    state = JSON.parse(JSON.stringify(read.state));
    return read.events;
  });
  return { state, events };
}
