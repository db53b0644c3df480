import { CALLS, MAX_ANONYMOUS_BYTES, MAX_FRAME_BYTES, RelayError, SIGN_IN_CODE_MS, withJson } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { heldCall, startServer, TOKEN } from "./testing/server.ts";

const GET = { method: "GET", token: null };

describe("calls", () => {
  it("hands the relay a decoded input, from a body with or without a byte order mark", async () => {
    const { ask } = await startServer();
    const body = JSON.stringify({ agent: "агент@desk", text: "検索", extra: 1 });
    const expected = { status: 200, body: { name: "find", input: { agent: "агент@desk", text: "検索" } } };
    expect(await ask("/v1/find", { body })).toMatchObject(expected);
    expect((await ask("/v1/find", { body: `\uFEFF${body}\r\n` })).body).toEqual(expected.body);
    expect((await ask("/v1/boardNow")).body).toEqual({ name: "boardNow", input: {} });
  });

  it("answers a request that offers HTTP/2", async () => {
    const { ask } = await startServer();
    const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" };
    expect((await ask("/v1/boardNow", { headers, body: { cursor: "c" } })).body.input).toEqual({ cursor: "c" });
  });

  it("sends the JSON that an answer was built from", async () => {
    const { ask } = await startServer({ call: () => Effect.succeed(withJson({}, '{"stored":true}')) });
    expect((await ask("/v1/boardNow")).body).toEqual({ stored: true });
  });

  it("gives an error its reason's status", async () => {
    const error = { reason: "position-moved", message: "It moved." };
    const { ask } = await startServer({ call: () => new RelayError(error) });
    expect(await ask("/v1/boardNow")).toMatchObject({ status: 409, body: { _tag: "RelayError", ...error } });
    expect((await ask("/v1/constructor")).status).toBe(404);
    expect((await ask("/v1/boardNow", GET)).body.message).toBe("/v1/boardNow takes POST.");
  });

  it("refuses a body past its limit, whether or not its length is declared", async () => {
    const { ask } = await startServer();
    expect((await ask("/v1/append", { headers: { "content-length": MAX_FRAME_BYTES + 1 } })).status).toBe(413);
    const body = { code: "x".repeat(MAX_ANONYMOUS_BYTES) };
    expect((await ask("/v1/signIn", { body, headers: { "transfer-encoding": "chunked" } })).status).toBe(413);
  });

  it("ends a held read when its client goes", async () => {
    const held = heldCall();
    const { ask } = await startServer({ call: held.call });
    const client = new AbortController();
    const read = ask("/v1/boardSaid", { signal: client.signal });
    await held.started;
    client.abort();
    await expect(read).rejects.toThrow("aborted");
    await held.interrupted;
    expect((await ask("/metrics", { method: "GET" })).body).toContain('{call="boardSaid",outcome="cancelled"} 1');
  });

  it("keeps a defect's text and every token out of answers and logs", async () => {
    const call = () => Effect.sync(() => JSON.parse("private words\n    at private place"));
    const { ask, logs } = await startServer({ call });
    const answer = await ask("/v1/boardNow");
    await ask("/v1/boardNow", { token: "private-guess" });
    expect(answer).toMatchObject({ status: 500, body: { reason: "internal" } });
    expect(JSON.parse(logs[0]).annotations).toMatchObject({ during: "boardNow", error: "SyntaxError" });
    expect(JSON.stringify([answer, logs])).not.toMatch(new RegExp(`private|${TOKEN}`));
  });
});

describe("Host and Origin", () => {
  const publicUrl = "https://board.example";
  const cases = [
    [{}, { host: "localhost:9000" }, true],
    [{}, { host: "[::1]:9000", origin: "http://[::1]:9000" }, true],
    [{}, { host: "other.example" }, false],
    [{}, { host: "localhost.other.example" }, false],
    [{}, { host: "other.example@localhost" }, false],
    [{}, { origin: "https://other.example" }, false],
    [{}, { host: "localhost:9000", origin: "http://localhost:3000" }, false],
    [{}, { origin: "null" }, false],
    [{ publicUrl }, { host: "board.example", origin: publicUrl }, true],
    [{ publicUrl }, { origin: publicUrl }, true],
    [{ publicUrl }, { host: "board.example", origin: "http://board.example" }, false],
    [{ publicUrl }, { host: "other.example", origin: "http://other.example" }, false],
  ];

  it.each(cases)("with %j, %j is allowed: %s", async (options, headers, allowed) => {
    const { ask, connect, logs } = await startServer({ ...options, page: (_, response) => response.end("page") });
    const answer = await ask("/v1/boardNow", { headers });
    expect(answer.status).toBe(allowed ? 200 : 403);
    if (!allowed) for (const text of [answer.body.message, logs[0]]) expect(text).toContain("--public-url");
    const isOurHost = allowed || !headers.host?.includes("other");
    expect((await ask("/", { ...GET, headers })).status).toBe(isOurHost ? 200 : 403);
    expect((await ask("/readyz", { ...GET, headers })).status).toBe(200);
    if (allowed) expect((await connect({ headers })).opened.type).toBe("answer");
    else await expect(connect({ headers })).rejects.toThrow("403");
  });
});

describe("signing in", () => {
  const redeem = (server, url) =>
    server.ask("/v1/signIn", { token: null, body: { code: new URL(url).hash.replace("#code=", "") } });

  it("trades a code, once, for a view token that outlives a restart but not the local token", async () => {
    const first = await startServer();
    const { token } = (await redeem(first, first.signInUrl)).body;
    expect((await redeem(first, first.signInUrl)).status).toBe(401);

    const { ask } = await startServer();
    expect((await ask("/v1/markSeen", { token, body: { project: "p", round: 1 } })).status).toBe(200);
    expect((await ask("/v1/sourcesNow", { token })).status).toBe(403);
    const renewed = await startServer({ local: { token: "another", machine: "desk" } });
    expect((await renewed.ask("/v1/boardNow", { token })).status).toBe(401);
  });

  it("makes links under the public URL, which expire", async () => {
    let now = 0;
    const clock = Object.assign(Object.create(Clock.Clock.defaultValue()), {
      currentTimeMillis: Effect.sync(() => now),
    });
    const server = await startServer({
      publicUrl: "https://board.example/",
      provide: Effect.provideService(Clock.Clock, clock),
    });
    const { url } = (await server.ask("/v1/signInCode")).body;
    expect(url).toMatch(/^https:\/\/board\.example\/#code=[\w-]{22}$/);
    now = SIGN_IN_CODE_MS - 1;
    expect((await redeem(server, url)).status).toBe(200);
    now = SIGN_IN_CODE_MS;
    expect((await redeem(server, server.signInUrl)).status).toBe(401);
  });
});

describe("running", () => {
  it("tells a proxy that drops the upgrade what it must pass on", async () => {
    expect((await (await startServer()).ask("/v1/socket", GET)).body.message).toMatch(/proxy.*Upgrade/);
  });

  it("gives metrics in an outage only to a token that was good at its last scrape", async () => {
    const reasons = {};
    const authenticate = (token) =>
      reasons[token] ? new RelayError({ reason: reasons[token], message: "No." }) : Effect.succeed({ scope: "read" });
    const { ask } = await startServer({ backend: { authenticate } });
    const scrape = (...tokens) =>
      Promise.all(tokens.map(async (token) => (await ask("/metrics", { ...GET, token })).status));
    expect(await scrape("good", "revoked")).toEqual([200, 200]);
    reasons.revoked = "unauthorized";
    expect(await scrape("revoked")).toEqual([401]);
    Object.assign(reasons, { good: "unavailable", revoked: "unavailable", new: "unavailable" });
    expect(await scrape("good", "revoked", "new")).toEqual([200, 503, 503]);
  });

  it("listens on loopback, and says in one line why it cannot", async () => {
    const { hostname, port } = new URL((await startServer()).url);
    expect(hostname).toBe("127.0.0.1");
    await expect(startServer({ port: Number(port) })).rejects.toThrow(`Port ${port} is already in use on 127.0.0.1.`);
    await expect(startServer({ port: 70_000 })).rejects.toThrow("Cannot listen on 127.0.0.1, port 70000");
    await expect(startServer({ publicUrl: "board.example" })).rejects.toThrow("--public-url must be");
  });

  it("is healthy while it is not ready", async () => {
    let ready = false;
    const { ask } = await startServer({ backend: { ready: Effect.sync(() => ready) } });
    expect([(await ask("/healthz", GET)).status, (await ask("/readyz", GET)).status]).toEqual([200, 503]);
    ready = true;
    expect((await ask("/readyz", GET)).status).toBe(200);
  });

  it("counts calls from its start", async () => {
    const { ask, connect } = await startServer();
    await ask("/v1/boardNow");
    await (await connect()).ask({ type: "call", id: 1, name: "boardNow", input: {} });
    await ask("/v1/find");
    await ask("/metrics", { method: "GET" });
    expect((await ask("/metrics", { method: "GET" })).body.split("\n")).toEqual(
      expect.arrayContaining([
        'wakeline_calls_total{call="boardNow",outcome="ok"} 2',
        'wakeline_calls_total{call="find",outcome="invalid"} 1',
        "wakeline_sockets 1",
      ]),
    );
  });

  it("serves an OpenAPI document of every call", async () => {
    const { body } = await (await startServer()).ask("/v1/openapi.json", GET);
    expect(Object.keys(body.paths)).toEqual(expect.arrayContaining(Object.keys(CALLS).map((name) => `/v1/${name}`)));
  });

  it("tells its clients when it stops, and frees its port", async () => {
    const held = heldCall();
    const server = await startServer({ call: held.call });
    const client = await server.connect();
    const read = server.ask("/v1/boardSaid");
    await held.started;
    await server.stop();
    expect(await read).toMatchObject({ status: 503, body: { reason: "unavailable" } });
    expect((await client.closed).code).toBe(1001);
    expect((await startServer({ port: Number(new URL(server.url).port) })).url).toBe(server.url);
  });
});
