import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { text } from "node:stream/consumers";
import { PROTOCOL, RelayError } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Logger from "effect/Logger";
import * as References from "effect/References";
import * as Scope from "effect/Scope";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { serve } from "../serve.ts";

export const TOKEN = "local-test-token";

/** A server for the current test. Its backend answers every call with its name and input, unless told otherwise. */
export async function startServer({ call, watch, backend, provide = (effect) => effect, ...options } = {}) {
  const scope = Effect.runSync(Scope.make());
  const stop = () => Effect.runPromise(Scope.close(scope, Exit.void));
  onTestFinished(stop);
  const logs = [];
  const relay = {
    call: call ?? ((name, input) => Effect.succeed({ name, input })),
    watch: watch ?? (() => Effect.void),
  };
  const served = await serve({
    port: 0,
    local: { token: TOKEN, machine: "desk" },
    backend: {
      connect: () => Effect.succeed(relay),
      authenticate: () => new RelayError({ reason: "unauthorized", message: "The token is not known." }),
      onRevoked: () => Effect.void,
      ready: Effect.succeed(true),
      ...backend,
    },
    ...options,
  }).pipe(
    Scope.provide(scope),
    provide,
    Effect.provideService(References.MinimumLogLevel, "All"),
    Effect.provide(Logger.layer([Logger.map(Logger.formatJson, (line) => void logs.push(line))])),
    Effect.runPromise,
  );
  const { url } = served;
  return { ...served, stop, logs, ask: (path, how) => ask(url, path, how), connect: (how) => connect(url, how) };
}

/** Unlike `fetch`, it may set Host. */
async function ask(url, path, { method = "POST", token = TOKEN, body, headers, signal } = {}) {
  const authorization = token === null ? {} : { authorization: `Bearer ${token}` };
  const request = httpRequest(url, { path, method, signal, agent: false, headers: { ...authorization, ...headers } });
  request.end(typeof body === "object" ? JSON.stringify(body) : body);
  const [response] = await once(request, "response");
  const answer = await text(response);
  const isJson = response.headers["content-type"]?.startsWith("application/json");
  return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(answer) : answer };
}

/** A bare WebSocket that has shown its token, or with `token: null` one that has sent nothing. */
async function connect(url, { token = TOKEN, headers } = {}) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/v1/socket`, { headers });
  onTestFinished(() => socket.terminate());
  const frames = [];
  const unread = [];
  socket.on("message", (data) => {
    frames.push(JSON.parse(data));
    for (const message of frames.at(-1)) unread.push(message);
  });
  const closed = new Promise((done) => socket.on("close", (code, reason) => done({ code, reason: String(reason) })));
  await once(socket, "open");
  const send = (...messages) => socket.send(JSON.stringify(messages));
  async function take(count) {
    while (unread.length < count) await once(socket, "message");
    return unread.splice(0, count);
  }
  async function ask(message) {
    send(message);
    return (await take(1))[0];
  }
  const opened = token === null ? undefined : await ask({ type: "open", id: 0, protocol: PROTOCOL, token });
  return { socket, frames, closed, opened, send, take, ask };
}

/** A promise with its `resolve`. */
export function signal() {
  let resolve: (value?: unknown) => void;
  const promise = new Promise((done) => {
    resolve = done;
  });
  return Object.assign(promise, { resolve });
}

/** A call that is never answered, and tells when it starts and when it is given up. */
export function heldCall() {
  const [started, interrupted] = [signal(), signal()];
  const call = () =>
    Effect.callback(() => {
      started.resolve();
      return Effect.sync(interrupted.resolve);
    });
  return { call, started, interrupted };
}
