import type { Image } from "@wakeline/wire";
import { detailOf, oneLine } from "../call-text.ts";
import { hashOf } from "../keys.ts";
import { tagged, unescaped, withoutColours } from "./markup.ts";
import { kept, type Reading } from "./state.ts";
import { endTurn, startTurn } from "./turns.ts";

const MAX_COMMAND_CHARS = 8192;

/** Built-in commands that the model never sees. */
const LOCAL = new Set(
  `add-dir agents bashes btw clear color compact config context copy cost doctor effort exit export fast help hooks ide
  login logout mcp memory model permissions plugin quit rename resume rewind skills stats status tasks theme usage vim`.split(
    /\s+/,
  ),
);

export const isLocalCommand = (text: string): boolean => LOCAL.has(/^\/([\w-]+)(?:\s|$)/.exec(text)?.[1] ?? "");

const WRAPPER = /^<(command-name|command-message|bash-input|user-memory-input|(?:bash|local-command)-std(?:out|err))>/;

interface CommandLine {
  readonly text: string;
  /** The record's id. */
  readonly id: string;
  /** The record says that it starts a turn. */
  readonly startsTurn: boolean;
  readonly images?: Image[];
}

/** Reads a slash or `!` command, or its output. Says whether the line was one. */
export function readCommand(reading: Reading, line: CommandLine): boolean {
  const { session, talk, out } = reading;
  const { text } = line;
  const tag = WRAPPER.exec(text)?.[1];
  if (tag === undefined) return false;
  if (tag.includes("-std")) {
    readOutput(reading, line, tag.startsWith("bash") ? "bash" : "local-command");
    return true;
  }
  showCommand(reading);
  const typed = typedText(text, tag);
  if (typed === undefined) return false;
  // A command that expands to a prompt has its message first. A skill that the model loads has no slash.
  const expands = tag === "command-message";
  if (expands && !line.startsTurn && talk.turn === "open" && !typed.startsWith("/")) return true;
  if (line.startsTurn || expands) {
    startTurn(reading, "prompt");
    out.say({ type: "prompt", text: typed, from: "person", images: line.images });
    session.unanswered = true;
  } else {
    session.command = { text: kept(typed, MAX_COMMAND_CHARS), key: `command:${hashOf(line.id)}`, at: out.at };
    if (talk.turn !== "open" && !isLocalCommand(typed)) session.next = "command";
  }
  return true;
}

function typedText(text: string, tag: string): string | undefined {
  if (tag.startsWith("command-")) {
    const name = tagged(text, "command-name") ?? tagged(text, "command-message");
    return name && `${name} ${tagged(text, "command-args") ?? ""}`.trim();
  }
  const typed = tagged(text, tag);
  return typed && `${tag === "bash-input" ? "!" : "#"} ${typed.trim()}`;
}

function readOutput(reading: Reading, line: CommandLine, kind: string): void {
  const { session, out } = reading;
  const streams = [tagged(line.text, `${kind}-stdout`), tagged(line.text, `${kind}-stderr`)].filter(Boolean).join("\n");
  const plain = withoutColours(kind === "bash" ? unescaped(streams) : streams).trimEnd();
  const output = plain === "(no content)" ? "" : plain;
  const { command } = session;
  const setsGoal = command?.text.startsWith("/goal ") && output.startsWith("Goal set");
  if (command && (setsGoal || line.startsTurn)) {
    session.command = undefined;
    // A goal is checked by a Stop hook, which can refuse any stop from here on.
    if (setsGoal) session.hasStopHook = true;
    startTurn(reading, setsGoal ? "goal" : "prompt");
    out.say({ type: "prompt", text: command.text, from: "person" });
    if (output && !setsGoal) out.say({ type: "note", note: "command", text: "Output", detail: output });
  } else if (command) showCommand(reading, output);
  else {
    if (output) out.say({ type: "note", note: "command", text: oneLine(output), detail: detailOf(output) });
    if (line.startsTurn) startTurn(reading, "prompt");
    // A command that ran in a context of its own is answered by its output alone.
    else if (session.unanswered) endTurn(reading, "finished");
  }
}

/** Draws the command that waits for its output, if there is one. */
export function showCommand({ session, out }: Reading, output = ""): void {
  if (session.command === undefined) return;
  const { text, key, at } = session.command;
  session.command = undefined;
  const detail = [detailOf(text), output].filter(Boolean).join("\n\n") || undefined;
  out.say({ type: "note", note: "command", key, at, text: oneLine(text), detail });
}
