import { CALLS, PROTOCOL, SCOPES } from "@wakeline/wire";
import { openApiDocument } from "@wakeline/wire/relay/http-api";
import * as Effect from "effect/Effect";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { Service } from "../service.ts";
import { testRelay, testServiceLayer } from "../testing/service.ts";
import { heldCall, startServer } from "./testing/server.ts";

// Tokens are real. The relay behind the server checks nothing, like a remote one that sees only the host's token.
const runtime = ManagedRuntime.make(testServiceLayer());
const asAdmin = (name, input) =>
  runtime.runPromise(Effect.scoped(Effect.flatMap(testRelay(), (relay) => relay.call(name, input))));
const tokens = {};

beforeAll(async () => {
  for (const scope of SCOPES) {
    const machine = scope === "machine" ? "laptop" : undefined;
    tokens[scope] = (await asAdmin("createToken", { name: scope, scope, machine })).secret;
  }
});
afterAll(() => runtime.dispose());

async function start(options = {}) {
  const { authenticate, onRevoked } = await runtime.runPromise(Service);
  const reached = [];
  const record = (name) => Effect.sync(() => reached.push(name) && {});
  const server = await startServer({ call: record, watch: record, backend: { authenticate, onRevoked }, ...options });
  return { ...server, reached };
}

const weakerThan = (scope) => SCOPES.slice(0, SCOPES.indexOf(scope));
const calls = Object.entries(CALLS).map(([name, { scope }]) => ({ name, scope }));
const routes = [
  ...calls.map(({ name, scope }) => ({ method: "POST", path: `/v1/${name}`, scope })),
  { method: "POST", path: "/v1/signInCode", scope: "admin" },
  { method: "GET", path: "/metrics", scope: "read" },
];

describe("over HTTP", () => {
  it.each(routes)("$path refuses a missing, wrong or too weak token", async ({ method, path, scope }) => {
    const server = await start();
    const statusWith = async (token) => (await server.ask(path, { method, token })).status;
    expect(await statusWith(null)).toBe(401);
    expect(await statusWith(`${tokens.admin}x`)).toBe(401);
    for (const weaker of weakerThan(scope)) expect(await statusWith(tokens[weaker])).toBe(403);
    expect(server.reached).toEqual([]);
    expect([200, 400]).toContain(await statusWith(tokens[scope]));
  });

  it("leaves open only signing in and the health checks", () => {
    const open = Object.keys(openApiDocument().paths).filter((path) => !routes.some((route) => route.path === path));
    expect(open).toEqual(["/v1/signIn", "/healthz", "/readyz"]);
  });
});

describe("over the socket", () => {
  const messages = [
    ...calls.map(({ name }) => ({ type: "call", id: 1, name, input: {} })),
    { type: "watch", id: 1, topic: "board" },
    { type: "cancel", id: 1 },
    { type: "ping", id: 1 },
  ];

  it.each(messages)("$type $name is refused after a missing or wrong token", async (message) => {
    const server = await start();
    const open = (token) => ({ type: "open", id: 0, protocol: PROTOCOL, token });
    for (const frame of [[message], [open(""), message], [open(`${tokens.admin}x`), message]]) {
      const client = await server.connect({ token: null });
      client.send(...frame);
      expect((await client.closed).code).toBe(4401);
      expect(client.frames.flat()).toMatchObject([{ type: "error", error: { reason: "unauthorized" } }]);
    }
    expect(server.reached).toEqual([]);
  });

  it.each(calls)("$name needs the $scope scope", async ({ name, scope }) => {
    const server = await start();
    const reasonWith = async (token) =>
      (await (await server.connect({ token })).ask({ type: "call", id: 1, name, input: {} })).error?.reason;
    for (const weaker of weakerThan(scope)) expect(await reasonWith(tokens[weaker])).toBe("forbidden");
    expect(server.reached).toEqual([]);
    expect([undefined, "invalid"]).toContain(await reasonWith(tokens[scope]));
  });
});

it("closes a revoked token's sockets and held reads, and no others", async () => {
  const held = heldCall();
  const server = await start({ call: held.call });
  const { secret } = await asAdmin("createToken", { name: "phone", scope: "view" });
  const [phone, other] = [await server.connect({ token: secret }), await server.connect({ token: tokens.read })];
  const read = server.ask("/v1/boardSaid", { token: secret });
  await held.started;

  await asAdmin("revokeToken", { token: "phone" });

  expect(await phone.closed).toEqual({ code: 4401, reason: "The token was revoked." });
  expect((await read).status).toBe(401);
  expect((await server.connect({ token: secret })).opened.error.reason).toBe("unauthorized");
  expect((await other.ask({ type: "ping", id: 1 })).type).toBe("answer");
});
