import type { Image } from "@wakeline/wire";
import { oneLine } from "../call-text.ts";
import { type Json, listOf, objectOf, stringOf, textOf } from "../json.ts";
import { contentOf, imageOf, tagged } from "./content.ts";
import { placeFromContext } from "./session.ts";
import type { Reading } from "./thread.ts";
import { readNotification } from "./workers.ts";

/** What Codex adds in the person's role, in logs too old to set the person's own messages apart. */
const INJECTED =
  /^\s*(?:<(?:user_instructions|environment_context|user_action|turn_aborted)>|# AGENTS\.md instructions)/;
/** Codex puts these around an attached image. */
const IMAGE_TAG = /^<\/?image(?: [^\n]*)?>$/;
/** An editor puts its open files and selection before this line. */
const REQUEST_HEADING = "## My request for Codex:";

function prompt(reading: Reading, whole: string, images: Image[] | undefined): void {
  const { thread } = reading;
  const heading = whole.trimStart().startsWith("# ") ? whole.indexOf(REQUEST_HEADING) : -1;
  const text = heading < 0 ? whole : whole.slice(heading + REQUEST_HEADING.length).trim();
  if (!thread.placed) reading.say({ type: "agent", program: "codex", observed: true });
  if (!thread.delegated || !thread.turnOpen)
    reading.say({ type: "turnStarted", by: thread.delegated ? "parent" : "prompt" });
  if (thread.reviewWaits) thread.reviewWaits = undefined;
  else reading.say({ type: "prompt", text, from: thread.delegated ? "agent" : "person", images });
}

export function readUserTwin(reading: Reading, item: Json): void {
  const { thread } = reading;
  const shown = thread.promptShown;
  Object.assign(thread, { twins: true, promptShown: undefined });
  const { texts, images = listOf(item.images).flatMap(imageOf) } = contentOf(item.message ?? item.content);
  const text = texts.join("");
  const injected = item.kind === "user_instructions" || item.kind === "environment_context";
  if (!shown && !injected) prompt(reading, text, images.length > 0 ? images : undefined);
}

/** The person's message is read from its twin, which injected text never has; but only this record holds attached files. */
function readUserMessage(reading: Reading, item: Json, bare: boolean): void {
  const { thread } = reading;
  const { texts, images } = contentOf(item.content);
  const [first = ""] = texts;
  thread.promptShown = undefined;
  if (INJECTED.test(first)) placeFromContext(reading, texts);
  else if (first.startsWith("<subagent_notification>"))
    readNotification(reading, tagged(first, "subagent_notification") ?? "");
  else if (first.startsWith("<user_shell_command>")) {
    const text = oneLine(`!${tagged(first, "command") ?? ""}`);
    reading.say({ type: "note", note: "command", text, detail: stringOf(tagged(first, "result")) });
  } else if (first.startsWith("<hook_prompt")) {
    const detail = texts.map((text) => text.replace(/^<hook_prompt[^>]*>|<\/hook_prompt>$/g, "")).join("\n");
    reading.say({ type: "note", note: "hook", text: oneLine(detail), detail });
  } else if (images || bare) {
    const text = texts.filter((part) => !IMAGE_TAG.test(part)).join("");
    // Older versions give the model an image that it asked for as a message.
    if (text === "" && thread.viewed) reading.say({ type: "result", call: thread.viewed, output: "", images });
    else prompt(reading, text, images);
    thread.promptShown = !bare && !(text === "" && thread.viewed);
  }
}

function reply(reading: Reading, text: string, phase: unknown): void {
  if (text.trim() === "") return;
  reading.say({ type: "reply", text });
  if (!reading.thread.marked && phase !== "commentary") reading.say({ type: "turnClosing" });
}

export function readReplyTwin(reading: Reading, item: Json): void {
  reading.thread.twins = true;
  reply(reading, contentOf(item.message ?? item.content).texts.join(""), item.phase);
}

export function readMessage(reading: Reading, item: Json, bare: boolean): void {
  if (item.role === "user") readUserMessage(reading, item, bare);
  else if (item.role === "assistant" && !reading.thread.twins) {
    reply(reading, contentOf(item.content).texts.join(""), item.phase);
  }
}

export function readThinking(reading: Reading, item: Json): void {
  const { thread } = reading;
  if (item.type !== "reasoning") thread.twins = true;
  else if (thread.twins) return;
  const [summary, raw] = [item.text ?? item.summary_text ?? item.summary, item.raw_content ?? item.content];
  const text = contentOf(summary).texts.join("\n\n").trim() || contentOf(raw).texts.join("\n\n").trim();
  if (text !== "") reading.say({ type: "thinking", text });
}

export function readPlan(reading: Reading, item: Json): void {
  reading.say({ type: "plan", text: textOf(item.text) });
}

export function readCompaction(reading: Reading, item: Json): void {
  reading.say({ type: "note", note: "compaction", text: "Context compacted", detail: stringOf(item.message) });
}

export function readError(reading: Reading, item: Json): void {
  const detail = textOf(item.message ?? objectOf(item.error).message);
  reading.say({ type: "note", note: "error", text: oneLine(detail), detail });
}
