import { expect, layer } from "@effect/vitest";
import * as Effect from "effect/Effect";
import * as TestClock from "effect/testing/TestClock";
import { Database } from "../database/database.ts";
import { call, described, ended, prompted, reasonOf, reply, result, scene, stamped, texts } from "../testing/scene.ts";
import { testServiceLayer } from "../testing/service.ts";

const position = (offset, rest = {}) => ({ offset, fingerprint: "f", state: "{}", ...rest });
const usage = (key, output, agent = "a") => ({
  type: "usage",
  agent,
  key,
  model: "opus",
  tokens: { input: 10, output, cacheRead: 1, cacheWrite: 2 },
});

layer(testServiceLayer(), { timeout: 120_000 })("append", (it) => {
  it.effect("stores any text as it was", () =>
    Effect.gen(function* () {
      const { send, read, card, relay } = yield* scene();
      const text = "nul \0, half \ud83d, marks \x1d\x1e\x1f, \\ \" ' 日本語\r\n";
      const path = "C:\\Проект \x1e\n1";
      const source = { id: "s", to: position(1, { state: text }) };
      yield* send([described({ version: text }), ...prompted(text), reply(text)], { project: { path }, source });
      expect(texts((yield* read()).entries)).toEqual([text, text]);
      expect(yield* card).toMatchObject({ path, name: "Проект \x1e\n1", lastReply: text });
      expect(yield* relay.call("positionNow", { source: "s" })).toEqual({ position: source.to });
      expect((yield* relay.call("sourcesNow", {})).sources).toEqual([
        { id: "s", offset: 1, fingerprint: "f", project: path },
      ]);
    }),
  );

  it.effect("compares and swaps a source's position", () =>
    Effect.gen(function* () {
      const { send, read, relay } = yield* scene();
      const first = { source: { id: "s", to: position(10) } };
      yield* send([described(), ...prompted("one")], first);
      yield* send([reply("sent again")], first);
      const gap = send([reply("after a gap")], { source: { id: "s", from: position(20), to: position(30) } });
      expect(yield* reasonOf(gap)).toBe("position-moved");
      yield* send([reply("two")], { source: { id: "s", from: position(10), to: position(10, { stamp: "new" }) } });
      expect(texts((yield* read()).entries)).toEqual(["one", "two"]);
      expect((yield* relay.call("positionNow", { source: "s" })).position.stamp).toBe("new");
    }),
  );

  it.effect("applies pipelined appends in order, and a bad one fails alone", () =>
    Effect.gen(function* () {
      const { log, send, read } = yield* scene();
      // Postgres refuses NUL in a key, which only a caller that skipped decoding could send.
      const bad = send([{ ...reply("bad"), key: "\0" }]);
      const good = ["1", "2", "3", "4"].map((text) => log([reply(text)]));
      const all = [log([described(), ...prompted("0")]), good[0], good[1], bad, good[2], good[3]];
      const results = yield* Effect.all(all, { concurrency: "unbounded", mode: "result" });
      expect(results.map((each) => each._tag)).toEqual([
        "Success",
        "Success",
        "Success",
        "Failure",
        "Success",
        "Success",
      ]);
      expect(texts((yield* read()).entries)).toEqual(["0", "1", "2", "3", "4"]);
    }),
  );

  it.effect("changes nothing on a second import, even from position zero", () =>
    Effect.gen(function* () {
      const { send, read, relay, now, claim } = yield* scene();
      yield* claim();
      const job = { type: "jobStarted", job: "j", call: "c", kind: "shell", command: "make" };
      const receipt = { type: "jobEnded", job: "j", status: "completed" };
      const log = [described(), ...prompted(), call("c"), result("c"), job, receipt, usage("r", 5), ended()];
      const events = stamped(log, yield* now);
      yield* send([], { events, source: { id: "first", to: position(1) } });
      yield* TestClock.adjust(1000);
      expect(yield* claim()).toHaveLength(1);
      const [page, board] = [yield* read(), yield* relay.call("boardNow", {})];

      yield* TestClock.adjust(1000);
      yield* send([], { events, source: { id: "second", to: position(1) } });
      for (const event of events) yield* send([], { events: [event] });
      yield* TestClock.adjust(1000);
      expect(yield* claim()).toEqual([]);
      expect({ ...(yield* read()) }).toEqual({ ...page });
      expect((yield* relay.call("boardNow", { cursor: board.cursor })).holds).toBe(true);
    }),
  );

  it.effect("lists an observed agent from its first prompt", () =>
    Effect.gen(function* () {
      const { send, read, card } = yield* scene();
      yield* send([described(), { type: "note", note: "command", text: "/model" }]);
      expect(yield* reasonOf(read())).toBe("not-found");
      expect(yield* card).toBeUndefined();
      yield* send(prompted("\n  First line\nsecond"));
      expect(yield* read()).toMatchObject({ status: "working", agent: { title: "First line" } });
      expect(yield* card).toMatchObject({ agentCount: 1, status: "working" });
    }),
  );

  it.effect("keeps a title that comes before its agent, and lets the person's win", () =>
    Effect.gen(function* () {
      const { send, read } = yield* scene();
      const title = (title, by) => ({ type: "title", title, by });
      yield* send([title("Early", "agent"), reply("dropped")], { project: undefined });
      yield* send([described(), ...prompted("hi")]);
      expect(yield* read()).toMatchObject({ agent: { title: "Early" }, entries: [{ text: "hi" }] });
      yield* send([title("Mine", "person"), title("Later", "agent")]);
      expect((yield* read()).agent.title).toBe("Mine");
    }),
  );

  it.effect("starts a worker at its launch, in its parent's project", () =>
    Effect.gen(function* () {
      const { send, read, cards, idOf, relay } = yield* scene();
      const launch = { type: "jobStarted", job: "j", call: "c", kind: "worker", worker: "w" };
      yield* send([described(), ...prompted(), call("c"), launch]);
      expect(yield* read({ agent: idOf("w") })).toMatchObject({ status: "starting", agent: { parent: idOf() } });
      const other = [described({ parent: "a" }), { type: "turnStarted", by: "parent" }];
      yield* send(
        other.map((event) => ({ ...event, agent: "v" })),
        { project: { path: "/elsewhere" } },
      );
      expect(yield* cards).toMatchObject([{ path: "/work/app", agentCount: 1, agents: { length: 3 } }]);
      const { agents } = yield* relay.call("agentsNow", { parent: idOf() });
      expect(agents.map(({ id }) => id).sort()).toEqual([idOf("v"), idOf("w")]);
    }),
  );

  it.effect("carries a job's end to the call that started it, and to the turn that it causes", () =>
    Effect.gen(function* () {
      const { send, read } = yield* scene();
      const job = { type: "jobStarted", job: "j", call: "c", kind: "shell", command: "make" };
      yield* send([described(), ...prompted(), call("c"), result("c"), job, ended()]);
      const { cursor } = yield* read();
      yield* send([
        { type: "turnStarted", by: "notice" },
        { type: "notice", job: "j", status: "failed", summary: "exit 2" },
      ]);
      expect((yield* read({ cursor })).entries).toMatchObject([
        { key: "c", job: { status: "failed", summary: "exit 2" }, result: { output: "ok" } },
        { kind: "turn", cause: { kind: "shell", origin: "c", weight: "failure" } },
        { kind: "notice" },
      ]);
    }),
  );

  it.effect("counts a response once on a machine, at its largest figures", () =>
    Effect.gen(function* () {
      const { send, read, idOf } = yield* scene();
      yield* send([described(), ...prompted(), usage("r1", 5), usage("r1", 7)]);
      yield* send([usage("r1", 9), usage("r2", 1)]);
      yield* send([usage("r1", 3)]);
      const fork = [described(), ...prompted(), usage("r1", 9), usage("r3", 4)];
      yield* send(fork.map((event) => ({ ...event, agent: "fork" })));
      expect(yield* read()).toMatchObject({
        tokens: { input: 20, output: 10, cacheRead: 2, cacheWrite: 4 },
        agent: { model: "opus" },
      });
      expect((yield* read({ agent: idOf("fork") })).tokens).toMatchObject({ input: 10, output: 4 });
    }),
  );

  it.effect("counts unknown records and placeholders once", () =>
    Effect.gen(function* () {
      const { send, idOf } = yield* scene();
      const odd = [
        { type: "unknown", key: "u", record: "novel" },
        { type: "note", key: "p", note: "placeholder", text: "?" },
      ];
      yield* send([described(), ...odd]);
      yield* send(odd);
      const counts = yield* (yield* Database).query(
        "select placeholders, (select count(*) from unknown_records where agent = number) from agents where id = $1::text",
        [idOf()],
      );
      expect(counts[0]).toEqual({ placeholders: 1, count: 1 });
    }),
  );

  it.effect("starts a streamed transcript over from its log, and then takes only drafts from the stream", () =>
    Effect.gen(function* () {
      const { send, log, read } = yield* scene();
      const stream = { stream: true };
      yield* send([described(), ...prompted("streamed"), { ...reply("same key"), key: "k" }], stream);
      const { cursor } = yield* read();
      yield* log([described(), ...prompted("logged"), { ...reply("from the log"), key: "k" }]);
      const page = yield* read({ cursor });
      expect([page.startOver, texts(page.entries)]).toEqual([true, ["logged", "from the log"]]);

      const pieces = ["Hel", "lo"].map((text) => ({ type: "draft", key: text, text }));
      yield* send([reply("ignored"), pieces[0]], stream);
      yield* send([pieces[1]], stream);
      yield* send([pieces[1]], stream);
      expect(yield* read({ cursor: page.cursor })).toMatchObject({ entries: [], draft: "Hello", holds: false });
      yield* log([reply("Hello")]);
      expect((yield* read()).draft).toBeUndefined();
    }),
  );

  it.effect("does not end a sweep at a title from an index", () =>
    Effect.gen(function* () {
      const { hello, caughtUp, log, send, card } = yield* scene();
      yield* hello();
      yield* caughtUp;
      yield* log([described(), ...prompted()], { behind: true });
      const source = { id: "titles", to: { offset: 1, fingerprint: "f", state: "{}" } };
      yield* send([{ type: "title", title: "The build", by: "agent" }], { source, project: undefined });
      expect(yield* card).toMatchObject({ catchingUp: true, waitsOn: [] });
    }),
  );

  it.effect("writes a sweep's entries at once, and applies its facts at its end", () =>
    Effect.gen(function* () {
      const { log, send, read, card, cards } = yield* scene();
      yield* log([described(), ...prompted("one")], { behind: true });
      expect(texts((yield* read()).entries)).toEqual(["one"]);
      expect(yield* card).toMatchObject({ catchingUp: true, waitsOn: [] });
      yield* send([]);
      yield* send([], { project: { path: "/nothing/here" } });
      expect(yield* cards).toMatchObject([{ status: "working" }]);
      expect((yield* card).catchingUp).toBeUndefined();
    }),
  );

  it.effect("ends a sweep for an agent that has kept another project", () =>
    Effect.gen(function* () {
      const { log, send, read } = yield* scene();
      const project = { path: "/work" };
      yield* log([described(), ...prompted()]);
      yield* log([ended()], { project, behind: true });
      yield* send([], { project });
      expect((yield* read()).status).toBe("finished");
    }),
  );
});
