import { hunkOf, type PlanStep, type Tape } from "./tape.ts";

const MODEL = "claude-opus-5-6";

export interface ClaudeSession {
  readonly cwd: string;
  readonly branch?: string;
  /** For a worker: its session, and its own id. */
  readonly worker?: { readonly session: string; readonly agentId: string };
}

/** Background work, as its notice names it. */
export interface ClaudeJob {
  readonly id: string;
  readonly call: string;
  readonly description: string;
}

const png = (data: string) => ({ type: "image", source: { type: "base64", media_type: "image/png", data } });

/** Writes a log as an interactive Claude Code 2.1 does. */
export class ClaudeWriter {
  readonly session: string;
  readonly path: string;
  private readonly tape: Tape;
  private readonly place: ClaudeSession;
  private readonly folder: string;
  private last: string | null = null;
  private lines = 0;
  private turnStart = 0;

  constructor(tape: Tape, place: ClaudeSession) {
    this.tape = tape;
    this.place = place;
    this.session = place.worker?.session ?? tape.uuid();
    this.folder = `projects/${place.cwd.replace(/[^a-zA-Z0-9]/g, "-").slice(-200)}/${this.session}`;
    this.path = place.worker ? `${this.folder}/subagents/agent-${place.worker.agentId}.jsonl` : `${this.folder}.jsonl`;
  }

  record(type: string, fields: object): void {
    const { cwd, branch = "main", worker } = this.place;
    const parentUuid = this.last;
    this.last = this.tape.uuid();
    this.lines++;
    this.tape.write(this.path, {
      parentUuid,
      isSidechain: worker !== undefined,
      agentId: worker?.agentId,
      type,
      ...fields,
      uuid: this.last,
      timestamp: this.tape.timestamp,
      entrypoint: "cli",
      cwd,
      sessionId: this.session,
      version: "2.1.358",
      gitBranch: branch,
    });
  }

  title(aiTitle: string): void {
    this.tape.write(this.path, { type: "ai-title", aiTitle, sessionId: this.session });
  }

  /** `image` is a PNG in base64. */
  prompt(text: string, image?: string): void {
    const content = image === undefined ? text : [{ type: "text", text }, png(image)];
    this.startTurn(content, { origin: { kind: "human" }, promptSource: "typed", turnOrigin: "human" });
  }

  /** A prompt typed while a turn runs. */
  queue(content: string): void {
    this.queueOperation("enqueue", content);
  }

  think(thinking: string): void {
    this.assistant({ type: "thinking", thinking }, "tool_use");
  }

  say(text: string): void {
    this.assistant({ type: "text", text }, "tool_use");
  }

  finish(text: string): void {
    this.assistant({ type: "text", text }, "end_turn");
    if (!this.place.worker)
      this.record("system", { subtype: "turn_duration", durationMs: this.tape.at - this.turnStart });
  }

  fail(text: string): void {
    const message = {
      role: "assistant",
      model: "<synthetic>",
      stop_reason: "stop_sequence",
      content: [{ type: "text", text }],
    };
    this.record("assistant", { message, isApiErrorMessage: true, error: "server_error" });
  }

  /** Returns the call's id. */
  call(name: string, input: object): string {
    const id = this.tape.id("toolu_");
    this.assistant({ type: "tool_use", id, name, input }, "tool_use");
    return id;
  }

  result(call: string, content: unknown, toolUseResult?: unknown, failed = false): void {
    const block = { type: "tool_result", tool_use_id: call, content, is_error: failed };
    this.record("user", { message: { role: "user", content: [block] }, toolUseResult });
  }

  /** Returns what ends the command. */
  start(command: string): (output: string, exitCode?: number) => void {
    const call = this.call("Bash", { command });
    return (output, exitCode = 0) => {
      if (exitCode === 0) this.result(call, output, { stdout: output, stderr: "", interrupted: false });
      else this.result(call, `Exit code ${exitCode}\n${output}`, undefined, true);
    };
  }

  run(command: string, output: string, exitCode = 0): void {
    this.start(command)(output, exitCode);
  }

  search(pattern: string, output: string): void {
    this.result(this.call("Grep", { pattern }), output);
  }

  read(path: string, text: string): void {
    const numbered = text.split("\n").map((line, index) => `${index + 1}\t${line}`);
    this.result(this.call("Read", { file_path: `${this.place.cwd}/${path}` }), numbered.join("\n"));
  }

  look(path: string, image: string): void {
    this.result(this.call("Read", { file_path: `${this.place.cwd}/${path}` }), [png(image)]);
  }

  edit(path: string, start: number, lines: readonly string[]): void {
    const filePath = `${this.place.cwd}/${path}`;
    const without = (mark: string) => lines.flatMap((line) => (line.startsWith(mark) ? [] : line.slice(1))).join("\n");
    const call = this.call("Edit", { file_path: filePath, old_string: without("+"), new_string: without("-") });
    this.result(call, `The file ${filePath} has been updated.`, { filePath, structuredPatch: [hunkOf(start, lines)] });
  }

  plan(steps: readonly PlanStep[]): void {
    this.result(this.call("TodoWrite", { todos: steps.map(([status, content]) => ({ content, status })) }), "Updated.");
  }

  background(command: string, description: string): ClaudeJob {
    const id = this.tape.id("b");
    const call = this.call("Bash", { command, description, run_in_background: true });
    this.result(call, `Command running in background with ID: ${id}.`, {
      stdout: "",
      stderr: "",
      backgroundTaskId: id,
    });
    return { id, call, description };
  }

  monitor(command: string, description: string): ClaudeJob {
    const id = this.tape.id("b");
    const call = this.call("Monitor", { command, description });
    this.result(call, `Monitor started (task ${id})`, { taskId: id, timeoutMs: 3_600_000, persistent: false });
    return { id, call, description };
  }

  /** Starts a worker in the background. */
  spawn(description: string, prompt: string): ClaudeJob & { readonly log: ClaudeWriter } {
    const id = this.tape.id("a");
    const call = this.call("Agent", { description, prompt, subagent_type: "general-purpose" });
    const log = new ClaudeWriter(this.tape, { ...this.place, worker: { session: this.session, agentId: id } });
    const meta = { agentType: "general-purpose", description, toolUseId: call, requestShape: "background" };
    this.tape.write(`${this.folder}/subagents/agent-${id}.meta.json`, meta);
    this.result(call, `Async agent launched.\nagentId: ${id}`, { status: "async_launched", agentId: id, description });
    log.startTurn(prompt, {});
    return { id, call, description, log };
  }

  /** A job's notice starts a turn. `tags` are its `status`, `summary`, and `result` or `event`. */
  wake(job: ClaudeJob, tags: Readonly<Record<string, string>>): void {
    const named = { "task-id": job.id, ...(tags.status && { "tool-use-id": job.call }), ...tags };
    const body = Object.entries(named).map(([tag, text]) => `<${tag}>${text}</${tag}>`);
    const content = ["<task-notification>", ...body, "</task-notification>"].join("\n");
    this.queueOperation("enqueue", content);
    this.queueOperation("dequeue");
    this.startTurn(content, {
      origin: { kind: "task-notification" },
      promptSource: "system",
      turnOrigin: "task_notification",
    });
  }

  private startTurn(content: unknown, fields: object): void {
    this.turnStart = this.tape.at;
    this.record("user", { message: { role: "user", content }, ...fields });
  }

  private queueOperation(operation: string, content?: string): void {
    this.tape.write(this.path, {
      type: "queue-operation",
      operation,
      timestamp: this.tape.timestamp,
      sessionId: this.session,
      content,
    });
  }

  private assistant(block: object, stop_reason: string): void {
    const usage = {
      input_tokens: 6,
      cache_creation_input_tokens: 640,
      cache_read_input_tokens: 14_000 + 320 * this.lines,
      output_tokens: Math.ceil(JSON.stringify(block).length / 4),
    };
    const id = this.tape.id("msg_");
    this.record("assistant", {
      message: { id, type: "message", role: "assistant", model: MODEL, content: [block], stop_reason, usage },
    });
  }
}
