import { expect, layer } from "@effect/vitest";
import { jsonOf } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as TestClock from "effect/testing/TestClock";
import { Database } from "../database/database.ts";
import { call, described, ended, prompted, reasonOf, reply, result, sceneOn, texts } from "../testing/scene.ts";
import { anotherService, testServiceLayer } from "../testing/service.ts";
import { PAGE_ROW } from "./page-row.ts";
import { AHEAD_GOOD_MS } from "./read-ahead.ts";

const replies = (count) => Array.from({ length: count }, (_, index) => reply(String(index)));
const usage = { type: "usage", model: "m", tokens: { input: 1, output: 2, cacheRead: 3, cacheWrite: 4 } };
const nextInput = Effect.callback((resume) => void setImmediate(resume, Effect.void));

/** An agent at work, on a service whose reads of pages are counted. */
const counting = (machine) =>
  Effect.gen(function* () {
    const database = yield* Database;
    const reads = { count: 0 };
    const query = (text, parameters) => {
      if (text === PAGE_ROW) reads.count++;
      return database.query(text, parameters);
    };
    const service = yield* Effect.provideService(anotherService(), Database, { ...database, query });
    const scene = sceneOn(yield* service.connect({ scope: "admin", machine }), machine);
    yield* scene.send([described(), ...prompted(), call("c1"), call("c2")]);
    return { ...scene, reads };
  });

layer(testServiceLayer(), { timeout: 120_000 })("a page that is not read when it is asked for", (it) => {
  it.effect.each([
    ["a reply with its tokens", [reply("Größe ✓"), usage], 0],
    ["results out of order, and new entries", [reply("First"), result("c2"), result("c1", "x".repeat(9000))], 0],
    ["a queued prompt and a turn's end", [{ type: "promptQueued", text: "Next", from: "person" }, ended()], 0],
    ["more than a page", replies(201), 2],
    ["no entry", [usage], 1],
  ])("is, straight after a commit, the one that a read gives: %#", ([name, events, queries]) =>
    Effect.gen(function* () {
      const { send, read, watch, idOf, reads } = yield* counting(name);
      const { cursor } = yield* read();
      yield* watch(idOf());
      reads.count = 0;
      yield* send(events);
      const woken = yield* read({ cursor });
      expect(reads.count).toBe(queries);

      yield* nextInput;
      const later = yield* read({ cursor });
      expect(reads.count).toBeGreaterThan(queries);
      expect(jsonOf(woken).join("")).toBe(jsonOf(later).join(""));
    }),
  );

  it.effect("is not given to a reader that is further behind, or that wants whole entries", () =>
    Effect.gen(function* () {
      const { send, read, watch, idOf } = yield* counting("behind");
      yield* watch(idOf());
      const first = yield* read();
      yield* send([reply("One")]);
      yield* send([reply("Two")]);
      const second = yield* read({ cursor: first.cursor });
      expect(texts(second.entries)).toEqual(["One", "Two"]);
      yield* send([result("c1", "x".repeat(9000))]);
      expect((yield* read({ cursor: second.cursor, whole: true })).entries[0].result.output).toHaveLength(9000);
    }),
  );

  it.effect("is read ahead for a reader that catches up, and not kept past a change or for long", () =>
    Effect.gen(function* () {
      const { send, read, relay, idOf, reads } = yield* counting("ahead");
      yield* send(replies(700));
      const { cursor } = yield* read();
      yield* read({ cursor });
      expect(reads.count).toBe(3);

      yield* read();
      yield* TestClock.adjust(AHEAD_GOOD_MS + 1);
      reads.count = 0;
      yield* read({ cursor });
      expect(reads.count).toBe(2);

      yield* read();
      yield* send([ended("failed")]);
      expect(yield* read({ cursor })).toMatchObject({ status: "failed", more: true });

      yield* read();
      yield* relay.call("forget", { agent: idOf(), confirm: true });
      expect(yield* reasonOf(read({ cursor }))).toBe("forgotten");
    }),
  );
});
