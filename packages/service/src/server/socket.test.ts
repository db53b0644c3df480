import { once } from "node:events";
import {
  ANONYMOUS_MS,
  MAX_ANONYMOUS_BYTES,
  MAX_FRAME_BYTES,
  MAX_FRAME_REQUESTS,
  MAX_OPEN_REQUESTS,
  MAX_UNSENT_BYTES,
  PROTOCOL,
} from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { afterEach, expect, it, vi } from "vitest";
import { heldCall, signal, startServer, TOKEN } from "./testing/server.ts";

afterEach(() => vi.useRealTimers());

const range = (count, from = 1) => Array.from({ length: count }, (_, index) => from + index);
const read = (id, name = "boardNow") => ({ type: "call", id, name, input: { cursor: `c${id}` } });

it("starts requests in order, also those sent right behind `open`, and answers a tick's in one frame", async () => {
  const started = [];
  const server = await startServer({ call: (_, { cursor }) => Effect.sync(() => started.push(cursor) && {}) });
  const client = await server.connect({ token: null });
  client.send({ type: "open", id: 0, protocol: PROTOCOL, token: TOKEN }, read(1), read(2));
  await client.take(3);
  client.send(...range(500, 3).map((id) => read(id)));
  await client.take(500);
  expect(started).toEqual(range(502).map((id) => `c${id}`));
  expect(client.frames.at(-1)).toHaveLength(500);
});

it("signals a watch after its answer and until it is cancelled", async () => {
  const listeners = new Set();
  const released = signal();
  const watch = (_, moved) =>
    Effect.acquireRelease(
      Effect.sync(() => listeners.add(moved)),
      () => Effect.sync(released.resolve),
    );
  const client = await (await startServer({ watch })).connect();
  expect(await client.ask({ type: "watch", id: 7, topic: "board" })).toEqual({ type: "answer", id: 7, output: {} });
  for (const _ of range(2)) {
    for (const moved of [...listeners, ...listeners]) moved();
    expect(await client.take(1)).toEqual([{ type: "moved", id: 7 }]);
  }
  client.send({ type: "cancel", id: 7 });
  await released;
  expect(await client.ask({ type: "ping", id: 8 })).toMatchObject({ type: "answer", id: 8 });
});

it("ends a socket's requests and then its session when the client goes", async () => {
  const held = heldCall();
  const ended = signal();
  const connect = () => Effect.acquireRelease(Effect.succeed(held), () => Effect.sync(() => ended.resolve("session")));
  const client = await (await startServer({ backend: { connect } })).connect();
  client.send(read(1, "boardSaid"));
  await held.started;
  client.socket.terminate();
  expect(await Promise.race([held.interrupted.then(() => "request"), ended.then((name) => name)])).toBe("request");
  await ended;
});

it("fails a wrong message alone", async () => {
  const client = await (await startServer()).connect();
  client.send({ type: "watch", id: 1, topic: "" }, read(2, "toString"), { type: "shout", id: 3 }, read(4));
  const outcomes = (await client.take(4)).map(({ error }) => error?.reason);
  expect(outcomes).toEqual(["invalid", "not-found", "invalid", undefined]);
});

it.each([
  ["text that is not JSON", "{", 4400],
  ["a message with no id", '[{"type":"ping"}]', 4400],
  ["deep nesting", "[".repeat(300), 4413],
  ["too many messages", JSON.stringify(range(MAX_FRAME_REQUESTS + 1)), 4413],
])("closes on %s, with a reason", async (_, frame, code) => {
  const client = await (await startServer()).connect();
  client.socket.send(frame);
  expect(await client.closed).toEqual({ code, reason: expect.stringMatching(/\w\.$/) });
});

it("closes on the header of a frame past the limit, without waiting for its bytes", async () => {
  const client = await (await startServer()).connect();
  const header = Buffer.from([0x81, 0xff, ...Array(12).fill(0)]);
  header.writeUInt32BE(MAX_FRAME_BYTES + 1, 6);
  client.socket._socket.write(header);
  expect((await client.closed).code).toBe(1009);
});

it("names both versions to a client of another protocol", async () => {
  const client = await (await startServer()).connect({ token: null });
  const { error } = await client.ask({ type: "open", id: 0, protocol: 99, token: TOKEN });
  expect(error.message).toContain(`protocol ${PROTOCOL}, not 99`);
});

it("refuses an id in use, and requests past the limit until one is cancelled", async () => {
  const call = (name) => (name === "boardSaid" ? Effect.callback(() => {}) : Effect.succeed({}));
  const client = await (await startServer({ call })).connect();
  for (let from = 1; from <= MAX_OPEN_REQUESTS; from += MAX_FRAME_REQUESTS) {
    client.send(...range(MAX_FRAME_REQUESTS, from).map((id) => read(id, "boardSaid")));
  }
  expect((await client.ask(read(1))).error.message).toBe("This id is in use.");
  expect((await client.ask(read(0))).error.reason).toBe("busy");
  client.send({ type: "cancel", id: 1 });
  expect((await client.ask(read(0))).type).toBe("answer");
});

it("gives a socket with no token little time and few bytes", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const server = await startServer();
  const [quiet, loud] = [await server.connect({ token: null }), await server.connect({ token: null })];
  const known = await server.connect();
  loud.socket.send("x".repeat(MAX_ANONYMOUS_BYTES), { fin: false });
  expect((await loud.closed).code).toBe(4413);
  vi.advanceTimersByTime(ANONYMOUS_MS);
  expect(await quiet.closed).toEqual({ code: 4401, reason: "No token came in time." });
  expect((await known.ask({ ...read(1), padding: "x".repeat(MAX_ANONYMOUS_BYTES) })).type).toBe("answer");
});

it("drops a client that has gone silent, and keeps one that answers pings", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const server = await startServer();
  const [silent, alive] = [await server.connect(), await server.connect()];
  silent.socket.pause();
  const pings = vi.fn();
  alive.socket.on("ping", pings);
  for (const id of range(3)) {
    vi.advanceTimersByTime(15_000);
    await Promise.race([once(alive.socket, "ping"), once(alive.socket, "message")]);
    // Its pong is read by the time that a later request is answered.
    await server.ask("/v1/boardNow", { body: { cursor: `c${id}` } });
  }
  expect(pings).toHaveBeenCalled();
  silent.socket.resume();
  expect((await silent.closed).code).toBe(1006);
  expect((await alive.ask({ type: "ping", id: 9 })).type).toBe("answer");
});

it("keeps a bounded backlog for a reader that does not read, and serves others meanwhile", async () => {
  const page = { text: "x".repeat(1024 * 1024) };
  const asked = 3 * (MAX_UNSENT_BYTES / page.text.length);
  const allAnswered = signal();
  let signalRows: () => void;
  const server = await startServer({
    call: (_, { cursor }) => Effect.sync(() => (cursor === `c${asked}` && allAnswered.resolve()) || page),
    watch: (_, moved) =>
      Effect.sync(() => {
        signalRows = moved;
      }),
  });
  const slow = await server.connect();
  await slow.ask({ type: "watch", id: 0, topic: "board" });
  slow.socket.pause();
  slow.send(...range(asked).map((id) => read(id)));
  await allAnswered;

  const other = await server.connect();
  for (const id of range(5)) {
    signalRows();
    expect((await other.ask(read(id))).output).toEqual(page);
  }

  slow.socket.resume();
  const messages = await slow.take(asked + 1);
  expect(messages.filter(({ type }) => type === "answer").length).toBeLessThan(asked / 2);
  expect(new Set(messages.flatMap(({ error }) => error?.reason ?? []))).toEqual(new Set(["busy"]));
  expect(await slow.ask(read(1))).toMatchObject({ type: "answer", id: 1 });
  slow.socket.close();
  await once(slow.socket, "close");
});
