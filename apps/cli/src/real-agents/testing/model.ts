import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export interface Call {
  readonly name: string;
  readonly namespace?: string;
  /** A string is a script for Codex's `exec` tool. */
  readonly input: object | string;
}

/** Text, a call, or a function that holds the response back. In a list, text is streamed a piece at a time. */
export type Reply = string | Call | Later<string | Call> | (string | Later<string>)[];
type Later<Value> = () => Promise<Value>;
type Send = (type: string, fields?: object) => void;

/** Holds a reply back until the test opens it. */
export function gate<Value>(reply: Value) {
  let open!: () => void;
  let reach!: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  const reached = new Promise<void>((resolve) => {
    reach = resolve;
  });
  const held = () => {
    reach();
    return opened.then(() => reply);
  };
  return Object.assign(held, { open, reached });
}

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll("-", "")}`;
const isCall = (reply: Reply): reply is Call => typeof reply === "object" && "name" in reply;
export const TOKENS = { input: 100, output: 20 };

async function streamText(reply: Reply, send: (piece: string) => void): Promise<string> {
  let text = "";
  for (const part of [reply].flat()) {
    const piece = String(typeof part === "function" ? await part() : part);
    send(piece);
    text += piece;
  }
  return text;
}

async function answerMessages(reply: Reply, model: string, send: Send) {
  const usage = { input_tokens: TOKENS.input, output_tokens: 1 };
  send("message_start", {
    message: { id: newId("msg"), type: "message", role: "assistant", model, content: [], usage },
  });
  const start = (block: object) => send("content_block_start", { index: 0, content_block: block });
  const grow = (delta: object) => send("content_block_delta", { index: 0, delta });
  if (isCall(reply)) {
    start({ type: "tool_use", id: newId("toolu"), name: reply.name, input: {} });
    grow({ type: "input_json_delta", partial_json: JSON.stringify(reply.input) });
  } else {
    start({ type: "text", text: "" });
    await streamText(reply, (text) => grow({ type: "text_delta", text }));
  }
  send("content_block_stop", { index: 0 });
  const delta = { stop_reason: isCall(reply) ? "tool_use" : "end_turn" };
  send("message_delta", { delta, usage: { output_tokens: TOKENS.output } });
  send("message_stop");
}

function callItem({ input, ...names }: Call) {
  const call = { ...names, call_id: newId("call") };
  return typeof input === "string"
    ? { ...call, type: "custom_tool_call", id: newId("ctc"), input }
    : { ...call, type: "function_call", id: newId("fc"), arguments: JSON.stringify(input) };
}

async function answerResponses(reply: Reply, _model: string, send: Send) {
  const id = newId("resp");
  send("response.created", { response: { id } });
  const content = isCall(reply) ? [] : [{ type: "output_text", text: await streamText(reply, () => {}) }];
  const message = { type: "message", id: newId("msg"), role: "assistant", phase: "final_answer", content };
  send("response.output_item.done", { item: isCall(reply) ? callItem(reply) : message });
  const { input, output } = TOKENS;
  const usage = { input_tokens: input, output_tokens: output, total_tokens: input + output };
  send("response.completed", { response: { id, usage } });
}

/** A stand-in for both vendors' APIs. A conversation gets the replies of the first script whose prompt it holds. */
export async function startModel() {
  const scripts = new Map<string, Reply[]>();
  const server = createServer(async (request, response) => {
    const path = request.url?.split("?")[0];
    const answer = { "/v1/messages": answerMessages, "/v1/responses": answerResponses }[path ?? ""];
    if (!answer || request.method !== "POST") return void response.writeHead(404).end();
    const body = Object(await json(request));
    const wantsTitle = body.messages ? !body.tools?.length : body.text?.format?.schema !== undefined;
    const said = JSON.stringify(body.messages ?? body.input);
    const replies = wantsTitle ? ['{"title":"A title"}'] : [...scripts].find(([prompt]) => said.includes(prompt))?.[1];
    const next = replies?.shift();
    if (next === undefined) return void response.writeHead(400).end('{"error":{"message":"The script has ended."}}');

    const reply = typeof next === "function" ? await next() : next;
    response.writeHead(200, { "content-type": "text/event-stream" });
    await answer(reply, body.model, (type, fields) => {
      response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
    });
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    script: (prompt: string, ...replies: Reply[]) => void scripts.set(prompt, replies),
    close: () => server.close().closeAllConnections(),
  };
}
