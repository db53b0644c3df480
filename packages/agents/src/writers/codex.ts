import { hunkOf, type PlanStep, type Tape } from "./tape.ts";

const MODEL = "gpt-6.3-astra";

export interface CodexThread {
  readonly cwd: string;
  readonly branch?: string;
  /** More fields for the first record, or other values for them. */
  readonly meta?: object;
}

/** Writes a rollout as Codex 0.177 does: paginated, with its tools called from scripts. */
export class CodexWriter {
  readonly id: string;
  readonly path: string;
  private readonly tape: Tape;
  private readonly thread: CodexThread;
  private agentPath = "/root";
  private ordinal = 0;
  private turn: string | undefined;

  constructor(tape: Tape, thread: CodexThread) {
    this.tape = tape;
    this.thread = thread;
    this.id = tape.uuid();
    const began = tape.timestamp.slice(0, 19).replaceAll(":", "-");
    this.path = `sessions/${began.slice(0, 10).replaceAll("-", "/")}/rollout-${began}-${this.id}.jsonl`;
    this.record("session_meta", {
      id: this.id,
      cwd: thread.cwd,
      originator: "codex-tui",
      cli_version: "0.177.4",
      source: "cli",
      history_mode: "paginated",
      git: { branch: thread.branch ?? "main" },
      ...thread.meta,
    });
  }

  record(type: string, payload: object): void {
    this.tape.write(this.path, { timestamp: this.tape.timestamp, ordinal: this.ordinal++, type, payload });
  }

  event(type: string, fields: object = {}): void {
    this.record("event_msg", { type, turn_id: this.turn, ...fields });
  }

  item(type: string, fields: object): void {
    this.event("item_completed", { item: { type, id: `exec-${this.tape.uuid()}`, ...fields } });
  }

  response(type: string, fields: object): void {
    this.record("response_item", { type, ...fields });
  }

  title(name: string): void {
    this.tape.write("session_index.jsonl", { id: this.id, thread_name: name, updated_at: this.tape.timestamp });
  }

  startTurn(): void {
    this.turn = this.tape.uuid();
    this.event("task_started");
    this.record("turn_context", { turn_id: this.turn, cwd: this.thread.cwd, model: MODEL });
  }

  /** Starts a turn, or steers the one that is open. */
  prompt(text: string): void {
    if (this.turn === undefined) this.startTurn();
    this.response("message", { role: "user", content: [{ type: "input_text", text }] });
    this.item("UserMessage", { content: [{ type: "text", text }] });
  }

  think(text: string): void {
    this.item("Reasoning", { summary_text: [text], raw_content: [] });
    this.response("reasoning", { summary: [{ type: "summary_text", text }] });
  }

  say(text: string, phase = "commentary"): void {
    this.item("AgentMessage", { content: [{ type: "Text", text }], phase });
    this.response("message", { role: "assistant", content: [{ type: "output_text", text }], phase });
  }

  finish(text: string): void {
    this.say(text, "final_answer");
    this.usage(text);
    this.endTurn("task_complete", { last_agent_message: text });
  }

  fail(message: string): void {
    this.endTurn("task_complete", { error: { message } });
  }

  interrupt(): void {
    this.endTurn("turn_aborted", { reason: "interrupted" });
  }

  /** A direct call. Returns its id. */
  call(name: string, args: object, namespace?: string): string {
    const call_id = this.tape.id("call_");
    this.response("function_call", { name, namespace, arguments: JSON.stringify(args), call_id });
    this.usage(name);
    return call_id;
  }

  output(call_id: string, output: unknown): void {
    this.response("function_call_output", {
      call_id,
      output: typeof output === "string" ? output : JSON.stringify(output),
    });
  }

  /** Returns the call's id. */
  script(input: string): string {
    const call_id = this.tape.id("call_");
    this.response("custom_tool_call", { name: "exec", input, call_id });
    this.usage(input);
    return call_id;
  }

  scriptOutput(call_id: string, printed: readonly unknown[], state = "completed"): void {
    const texts = printed.map((value) => (typeof value === "string" ? value : JSON.stringify(value)));
    const output = [`Script ${state}\nWall time 0.1 seconds\nOutput:\n`, ...texts].map((text) => ({
      type: "input_text",
      text,
    }));
    this.response("custom_tool_call_output", { call_id, output });
  }

  commandEnd(command: string, output: string, exitCode = 0, session?: number): void {
    this.item("CommandExecution", {
      command: ["/bin/bash", "-c", command],
      process_id: session?.toString(),
      status: exitCode === 0 ? "completed" : "failed",
      aggregated_output: output,
      exit_code: exitCode,
    });
  }

  /** Returns what ends the command. */
  start(command: string): (output: string, exitCode?: number) => void {
    const call = this.tool("exec_command", { cmd: command });
    return (output, exitCode = 0) => {
      this.commandEnd(command, output, exitCode);
      this.scriptOutput(call, [{ exit_code: exitCode, output }]);
    };
  }

  run(command: string, output: string, exitCode = 0): void {
    this.start(command)(output, exitCode);
  }

  /** A command that is left running. Returns its session. */
  serve(command: string, output: string): number {
    const session = 10_000 + this.ordinal;
    this.scriptOutput(this.tool("exec_command", { cmd: command }), [{ session_id: session, output }]);
    return session;
  }

  edit(path: string, start: number, lines: readonly string[]): void {
    const { oldLines, newLines } = hunkOf(start, lines);
    const body = lines.join("\n");
    const call = this.tool("apply_patch", `*** Begin Patch\n*** Update File: ${path}\n@@\n${body}\n*** End Patch`);
    const change = { type: "update", unified_diff: `@@ -${start},${oldLines} +${start},${newLines} @@\n${body}\n` };
    this.item("FileChange", { changes: { [`${this.thread.cwd}/${path}`]: change }, status: "completed" });
    this.scriptOutput(call, [{}]);
  }

  plan(steps: readonly PlanStep[]): void {
    this.output(this.call("update_plan", { plan: steps.map(([status, step]) => ({ step, status })) }), "Plan updated");
  }

  /** Returns the call's id. */
  ask(question: string, options: readonly string[]): string {
    return this.call("request_user_input", {
      questions: [{ id: "choice", question, options: options.map((label) => ({ label })) }],
    });
  }

  /** Returns the worker, with its turn open. */
  spawn(name: string, message: string): CodexWriter {
    const call = this.call("spawn_agent", { task_name: name, message }, "collaboration");
    const agent_path = `${this.agentPath}/${name}`;
    const link = { parent_thread_id: this.id, agent_path };
    const worker = new CodexWriter(this.tape, {
      ...this.thread,
      meta: { ...link, source: { subagent: { thread_spawn: link } } },
    });
    worker.agentPath = agent_path;
    this.activity("started", worker, call);
    this.output(call, { task_name: agent_path });
    worker.startTurn();
    worker.mail(this, "NEW_TASK", message);
    return worker;
  }

  activity(kind: string, worker: CodexWriter, id = this.tape.uuid()): void {
    this.item("SubAgentActivity", { id, kind, agent_thread_id: worker.id, agent_path: worker.agentPath });
  }

  mail(sender: CodexWriter, kind: string, payload: string): void {
    const text = `Message Type: ${kind}\nTask name: ${this.agentPath}\nSender: ${sender.agentPath}\nPayload:\n${payload}`;
    this.response("agent_message", {
      author: sender.agentPath,
      recipient: this.agentPath,
      content: [{ type: "input_text", text }],
    });
  }

  /** A worker finishes, and its answer reaches this thread. */
  receive(worker: CodexWriter, answer: string): void {
    worker.finish(answer);
    this.activity("completed", worker);
    this.mail(worker, "FINAL_ANSWER", answer);
  }

  private tool(name: string, input: unknown): string {
    return this.script(`text(await tools.${name}(${JSON.stringify(input)}));`);
  }

  private usage(written: string): void {
    const cached = 11_000 + 180 * this.ordinal;
    const usage = {
      input_tokens: cached + 900,
      cached_input_tokens: cached,
      output_tokens: 40 + Math.ceil(written.length / 4),
    };
    this.record("token_usage_record", { response_id: this.tape.id("resp_"), model: MODEL, usage });
  }

  private endTurn(type: string, fields: object): void {
    this.event(type, fields);
    this.turn = undefined;
  }
}
