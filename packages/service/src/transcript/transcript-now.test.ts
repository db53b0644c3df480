import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, layer } from "@effect/vitest";
import { STARTING_GRACE, TITLE_TIMEOUT } from "@wakeline/rules";
import { jsonOf, MAX_PAGE_BYTES, MAX_PAGE_ENTRIES, transcriptNowAnswerSchema } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import * as Schema from "effect/Schema";
import * as TestClock from "effect/testing/TestClock";
import * as FastCheck from "fast-check";
import {
  call,
  described,
  ended,
  prompted,
  reasonOf,
  reply,
  result,
  scene,
  sceneOn,
  shell,
  stamped,
  texts,
} from "../testing/scene.ts";
import { anotherService, testServiceLayer } from "../testing/service.ts";

const HOURS = 3_600_000;
const numbers = (count) => Array.from({ length: count }, (_, index) => String(index));

/** A service whose titles come from a stand-in endpoint, which answers when the test says. */
const titling = (machine) =>
  Effect.gen(function* () {
    const requests = yield* Queue.unbounded();
    const server = createServer(async (request, response) => {
      const answer = (content) => response.end(JSON.stringify({ choices: [{ message: { content } }] }));
      Queue.offerUnsafe(requests, {
        path: request.url,
        key: request.headers.authorization,
        body: await json(request),
        answer,
      });
    }).listen(0, "127.0.0.1");
    yield* Effect.promise(() => once(server, "listening"));
    yield* Effect.addFinalizer(() => Effect.sync(() => server.close().closeAllConnections()));
    const url = `http://127.0.0.1:${server.address().port}/v1`;
    const service = yield* anotherService({ titles: { url, model: "small", key: "k" } });
    return { requests, ...sceneOn(yield* service.connect({ scope: "admin", machine }), machine) };
  });

layer(testServiceLayer(), { timeout: 120_000 })("transcriptNow", (it) => {
  for (const skew of [0, 48 * HOURS]) {
    it.effect(`holds a starting agent until its grace ends, with the sender's clock ${skew} ms off`, () =>
      Effect.gen(function* () {
        const { send, read, readPast } = yield* scene({ skew });
        yield* send([described({ observed: false })]);
        yield* TestClock.adjust(1000);
        const page = yield* readPast();
        expect(page).toMatchObject({ status: "starting", holds: true, wakeIn: STARTING_GRACE + 1 - 1000 });
        yield* TestClock.adjust(page.wakeIn - 1);
        expect(yield* read({ cursor: page.cursor })).toMatchObject({ holds: true, wakeIn: 1, cursor: page.cursor });
        yield* TestClock.adjust(1);
        const past = yield* read({ cursor: page.cursor });
        expect([past.status, past.holds, past.wakeIn]).toEqual(["failed", false, undefined]);
        expect(past.cursor).not.toBe(page.cursor);
      }),
    );
  }

  it.effect("holds an ended, untitled agent until its title's window ends", () =>
    Effect.gen(function* () {
      const { send, readPast } = yield* titling("slow-titles");
      yield* send([described(), ...prompted(), ended()]);
      yield* TestClock.adjust(5000);
      expect(yield* readPast()).toMatchObject({ status: "finished", holds: true, wakeIn: TITLE_TIMEOUT + 1 - 5000 });
      yield* TestClock.adjust(TITLE_TIMEOUT - 5000);
      expect(yield* readPast()).toMatchObject({ holds: true, wakeIn: 1 });
      yield* TestClock.adjust(1);
      expect((yield* readPast()).holds).toBe(false);
    }),
  );

  it.effect("counts an untitled worker's window from its start", () =>
    Effect.gen(function* () {
      const { send, readPast } = yield* titling("worker-titles");
      yield* send([described(), ...prompted(), { type: "jobStarted", job: "j", kind: "worker", worker: "w" }]);
      yield* TestClock.adjust(3000);
      expect(yield* readPast("w")).toMatchObject({ status: "starting", holds: true, wakeIn: TITLE_TIMEOUT + 1 - 3000 });
      yield* send([{ type: "jobEnded", job: "j", status: "completed" }]);
      expect(yield* readPast("w")).toMatchObject({ status: "finished", holds: true, wakeIn: TITLE_TIMEOUT + 1 - 3000 });
    }),
  );

  it.effect("has no title hold and no edge without a generator", () =>
    Effect.gen(function* () {
      const { send, readPast } = yield* scene();
      yield* send([described(), ...prompted(), ended()]);
      const page = yield* readPast();
      expect([page.status, page.holds, page.wakeIn]).toEqual(["finished", false, undefined]);
    }),
  );

  it.effect("generates a title for a live agent, and none for history", () =>
    Effect.gen(function* () {
      const { send, readPast, requests, nextSignal, idOf, now } = yield* titling("titles");
      yield* TestClock.adjust(HOURS);
      const at = (yield* now) - HOURS;
      yield* send([described(), ...prompted("Old"), ended()].map((event) => ({ ...event, agent: "old", at })));
      yield* send([described(), ...prompted("Fix the build"), reply("Fixed"), ended()]);
      const landed = yield* nextSignal(idOf());
      const request = yield* Queue.take(requests);
      expect(request).toMatchObject({ path: "/v1/chat/completions", key: "Bearer k", body: { model: "small" } });
      expect(request.body.messages.at(-1).content).toMatch(/Fix the build.*Fixed/s);
      request.answer('<think>Hm.</think>\n"Build repair."');
      yield* landed;
      expect(yield* readPast()).toMatchObject({ agent: { title: "Build repair" }, holds: false });
      expect(yield* Queue.size(requests)).toBe(0);
    }),
  );

  it.effect("pages forwards and backwards, within the limits", () =>
    Effect.gen(function* () {
      const { send, read, readAll } = yield* scene();
      yield* send([described(), prompted()[0], ...numbers(450).map(reply)]);
      const first = yield* read();
      expect([first.entries.length, first.more, first.holds]).toEqual([MAX_PAGE_ENTRIES, true, false]);
      expect(Schema.decodeUnknownSync(transcriptNowAnswerSchema)(JSON.parse(jsonOf(first).join("")))).toEqual({
        ...first,
      });
      expect(texts(yield* readAll())).toEqual(numbers(450));

      const newest = yield* read({ from: "newest" });
      const middle = yield* read({ before: newest.entries[0].place });
      const oldest = yield* read({ before: middle.entries[0].place });
      expect([oldest, middle, newest].map((page) => page.older)).toEqual([false, true, true]);
      expect(texts([oldest, middle, newest].flatMap((page) => page.entries))).toEqual(numbers(450));
    }),
  );

  it.effect("keeps large outputs out of pages, and ends a page at its size", () =>
    Effect.gen(function* () {
      const { send, read, relay, idOf } = yield* scene();
      const output = "x".repeat(MAX_PAGE_BYTES * 0.6);
      yield* send([described(), prompted()[0], ...numbers(3).flatMap((key) => [call(key), result(key, output)])]);
      const { entries } = yield* read();
      expect(entries.map((entry) => entry.clipped)).toEqual([true, true, true]);
      expect((yield* relay.call("entryNow", { agent: idOf(), place: entries[1].place })).result.output).toBe(output);
      expect(yield* reasonOf(relay.call("entryNow", { agent: idOf(), place: 2 ** 40 }))).toBe("not-found");
      const whole = yield* read({ whole: true });
      expect([whole.entries.map((entry) => entry.result.output.length), whole.more]).toEqual([
        [output.length, output.length],
        true,
      ]);
    }),
  );

  it.effect("gives every change to what a reader has passed, over several pages, before what is new", () =>
    Effect.gen(function* () {
      const { send, read } = yield* scene();
      yield* send([described(), prompted()[0], ...numbers(300).map(call)]);
      const { cursor } = yield* read({ from: "newest" });
      const keys = numbers(300).toReversed();
      yield* send([{ ...reply("new"), key: "new" }, ...keys.map((key) => result(key))]);
      const first = yield* read({ cursor });
      const second = yield* read({ cursor: first.cursor });
      expect([...first.entries, ...second.entries].map(({ key }) => key)).toEqual([...keys, "new"]);
      expect((yield* read({ cursor: second.cursor })).holds).toBe(true);
    }),
  );

  it.effect("counts a change of status or queue as news, and signals it", () =>
    Effect.gen(function* () {
      const { send, read, watch, idOf } = yield* scene();
      yield* send([described(), ...prompted()]);
      const { cursor } = yield* read();
      const heard = yield* watch(idOf());
      yield* send([{ type: "promptQueued", text: "and then", from: "person" }]);
      expect(heard.count).toBe(1);
      expect(yield* read({ cursor })).toMatchObject({ entries: [], queued: ["and then"], holds: false });
    }),
  );

  it.effect("tells a cursor from elsewhere to start over", () =>
    Effect.gen(function* () {
      const [mine, other] = [yield* scene(), yield* scene()];
      for (const { send } of [mine, other]) yield* send([described(), ...prompted("hi")]);
      const own = (yield* mine.read()).cursor;
      for (const cursor of ["nonsense", (yield* other.read()).cursor, `0${own}`, own.replace(/~\d+/, "~999")]) {
        expect(yield* mine.read({ cursor })).toMatchObject({ startOver: true, entries: [{ text: "hi" }] });
      }
    }),
  );

  it.effect("gives a follower what one full read gives, for any split with repeats and changes of service", () =>
    Effect.gen(function* () {
      const { array, constantFrom, integer, record, boolean, sample } = FastCheck;
      const turn = (n) => [
        ...prompted(`prompt ${n}`),
        ...[call(`a${n}`), call(`b${n}`), result(`b${n}`), reply(`reply ${n}`), result(`a${n}`)],
        { ...shell(`make ${n}`), call: `a${n}` },
        ended(),
        { type: "turnStarted", by: "notice" },
        { type: "notice", job: `make ${n}`, status: "completed" },
        ended(),
      ];
      const step = record({ size: integer({ min: 1, max: 9 }), back: constantFrom(0, 0, 3, 99), other: boolean() });
      const plain = (entries) => entries.map(({ place, revision, ...entry }) => entry);
      const second = yield* anotherService();
      const whole = yield* scene();
      const events = stamped([described(), ...turn(1), ...turn(2), ...turn(3)], yield* whole.now);
      yield* whole.send([], { events });
      const expected = plain(yield* whole.readAll());

      const plays = sample(array(step, { minLength: 40, maxLength: 40 }), { seed: 2, numRuns: 12 });
      for (const steps of yield* Effect.promise(() => plays)) {
        const here = yield* scene();
        const there = sceneOn(yield* second.connect({ scope: "admin", machine: here.machine }), here.machine);
        const followed = new Map();
        let cursor: string | undefined;
        for (let sent = 3, from = 0; from < events.length; from = sent, sent += steps[0].size) {
          const { back, other } = steps.shift();
          yield* (other ? there : here).send([], { events: events.slice(Math.max(0, from - back), sent) });
          const page = yield* here.read({ cursor });
          for (const entry of page.entries) followed.set(entry.place, entry);
          cursor = page.cursor;
        }
        expect([...followed.values()]).toEqual(yield* here.readAll());
        expect(plain([...followed.values()])).toEqual(expected);
      }
    }),
  );
});
