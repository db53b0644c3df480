import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it } from "@effect/vitest";
import { signal, startServer, TOKEN } from "@wakeline/service/server/testing/server";
import { RelayError } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Latch from "effect/Latch";
import * as TestClock from "effect/testing/TestClock";
import { remoteRelay } from "./remote.ts";

const server = (options) => Effect.promise(() => startServer(options));
const failureOf = (options) => Effect.flip(remoteRelay({ token: TOKEN, ...options }));
const hello = { now: 0, startedAt: 0, folders: [], servicePatterns: [], channels: [] };

it.effect("carries answers and errors, and cancels an interrupted call", () =>
  Effect.gen(function* () {
    const [started, cancelled] = [yield* Latch.make(), signal()];
    const answers = {
      boardNow: Effect.succeed({ now: 1 }),
      diagnose: new RelayError({ reason: "busy", message: "Later." }),
      boardSaid: Effect.andThen(started.open, Effect.never).pipe(Effect.ensuring(Effect.sync(cancelled.resolve))),
    };
    const { url } = yield* server({ call: (name) => answers[name] });
    const relay = yield* remoteRelay({ url, token: TOKEN });
    expect(yield* relay.call("boardNow", {})).toEqual({ now: 1 });
    expect(yield* Effect.flip(relay.call("diagnose", {}))).toMatchObject({ message: "Later.", canRetry: true });
    const held = yield* Effect.forkChild(relay.call("boardSaid", {}));
    yield* started.await;
    yield* Fiber.interrupt(held);
    yield* Effect.promise(() => cancelled);
  }),
);

it.effect("after a restart says hello again with the time now, and then signals every watch", () =>
  Effect.gen(function* () {
    const first = yield* server();
    const relay = yield* remoteRelay({ url: first.url, token: TOKEN });
    const [before, meanwhile] = [signal(), signal()];
    yield* relay.call("hello", hello);
    yield* relay.watch("board", before.resolve);

    yield* Effect.promise(first.stop);
    expect((yield* Effect.flip(relay.call("boardNow", {}))).reason).toBe("unavailable");
    yield* relay.watch("a@desk", meanwhile.resolve);
    yield* TestClock.adjust(7000);

    const heard = [];
    const hear = (...what) => Effect.sync(() => heard.push(what) && {});
    yield* server({ port: Number(new URL(first.url).port), call: hear, watch: (topic) => hear(topic) });
    yield* Effect.promise(() => Promise.all([before, meanwhile]));
    expect(heard).toEqual([["hello", { ...hello, now: 7000 }], ["board"], ["a@desk"]]);
  }),
);

describe("a first connection fails with its cause", () => {
  it.effect("for a wrong token, and for a server that has stopped", () =>
    Effect.gen(function* () {
      const { url, stop } = yield* server();
      expect((yield* failureOf({ url, token: "wrong" })).reason).toBe("unauthorized");
      yield* Effect.promise(stop);
      expect((yield* failureOf({ url })).message).toMatch(`Cannot reach ${url}: connect ECONNREFUSED`);
    }),
  );

  it.effect("for a refused upgrade", () =>
    Effect.gen(function* () {
      const bodies = ['{"_tag":"RelayError","reason":"forbidden","message":"Name it with --public-url."}', "<html>"];
      const proxy = yield* Effect.acquireRelease(
        Effect.sync(() => createServer((_, response) => response.writeHead(403).end(bodies.shift()))),
        (open) => Effect.sync(() => open.close()),
      );
      yield* Effect.promise(() => once(proxy.listen(0, "127.0.0.1"), "listening"));
      const url = `http://127.0.0.1:${proxy.address().port}`;
      expect((yield* Effect.scoped(failureOf({ url }))).message).toBe(
        `Cannot reach ${url}: Name it with --public-url.`,
      );
      expect((yield* Effect.scoped(failureOf({ url }))).message).toContain("status 403");
    }),
  );
});
