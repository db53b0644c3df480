import { expect, layer } from "@effect/vitest";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as TestClock from "effect/testing/TestClock";
import { Database } from "../database/database.ts";
import { testServiceLayer } from "../testing/service.ts";
import { history, prompt, ran, reply, used } from "./testing/history.ts";

const DAY = 86_400_000;
const turn = (...bodies) => [
  { type: "turnStarted", by: "prompt" },
  ...bodies,
  { type: "turnEnded", outcome: "finished" },
];

/** The tables in which the text occurs, in any column. */
const tablesHolding = (text) =>
  Effect.gen(function* () {
    const database = yield* Database;
    const tables = yield* database.query("select tablename from pg_tables where schemaname = current_schema()");
    const holds = (name) => database.query(`select 1 from ${name} t where strpos(t::text, $1::text) > 0`, [text]);
    const names = tables.map(({ tablename }) => tablename);
    return yield* Effect.filter(names, (name) => Effect.map(holds(name), (rows) => rows.length > 0));
  });

layer(testServiceLayer(), { timeout: 60_000 })("the archive", (it) => {
  it.effect("totals usage by the days of a time zone, counting a repeated response once", () =>
    Effect.gen(function* () {
      const { relay, say, card } = yield* history;
      // Midnight in Kathmandu is at 18:15 UTC.
      const midnight = Date.UTC(2026, 2, 4, 18, 15);
      const late = used("r1", 10, { at: midnight - 1 });
      const agent = yield* say("a", [prompt("One"), late, used("r2", 200, { at: midnight, model: "large" })]);
      yield* say("w", [prompt("Work"), used("r3", 3000, { at: midnight })], { parent: "a" });
      yield* say("fork", [prompt("Fork"), late, used("r4", 40_000, { at: midnight + DAY })]);
      const project = (yield* card()).id;
      const totals = (request) =>
        Effect.map(relay.call("usage", { project, ...request }), ({ rows }) =>
          rows.map((row) =>
            [row.day, row.project?.path, row.agent?.title, row.model, row.tokens.input].filter(Boolean),
          ),
        );

      expect(yield* totals({ by: ["day"], timeZone: "Asia/Kathmandu" })).toEqual([
        ["2026-03-04", 10],
        ["2026-03-05", 3200],
        ["2026-03-06", 40_000],
      ]);
      expect(yield* totals({ by: ["project", "model"] })).toEqual([
        ["/app", "small", 43_010],
        ["/app", "large", 200],
      ]);
      expect(yield* totals({ by: ["agent"], agent })).toEqual([
        ["Work", 3000],
        ["One", 210],
      ]);
      expect(yield* totals({ by: [], since: midnight, until: midnight })).toEqual([[3200]]);
      expect(yield* Effect.flip(totals({ by: ["day"], timeZone: "Mars" }))).toMatchObject({ reason: "invalid" });
    }),
  );

  it.effect("tells what the readers could not read", () =>
    Effect.gen(function* () {
      const { relay, say } = yield* history;
      const unknown = { type: "unknown", record: "novel" };
      const agent = yield* say("a", [prompt("Hi"), unknown, unknown, { type: "note", note: "placeholder", text: "?" }]);
      const diagnosis = yield* relay.call("diagnose", {});
      expect(diagnosis).toMatchObject({
        versions: [{ program: "claude", version: "2.0.0" }],
        unknownRecords: [{ program: "claude", record: "novel", count: 2 }],
        placeholders: [{ agent, count: 1 }],
      });
      expect(diagnosis.database.bytes).toBeGreaterThan(0);
    }),
  );

  it.effect("previews what it would forget, and needs a filter", () =>
    Effect.gen(function* () {
      const { relay, say, hits } = yield* history;
      const agent = yield* say("a", [prompt("kept"), reply("too")]);
      yield* say("w", [prompt("worker")], { parent: "a" });
      yield* say("b", [prompt("other")]);
      expect(yield* relay.call("forget", { agent })).toMatchObject({
        agents: { length: 2 },
        entries: 3,
        forgotten: false,
      });
      expect(yield* Effect.flip(relay.call("forget", { confirm: true }))).toMatchObject({ reason: "invalid" });
      expect(yield* hits("kept")).toHaveLength(1);
    }),
  );

  it.effect("leaves no text of a forgotten agent in any table, tells its readers, and refuses its log", () =>
    Effect.gen(function* () {
      const { relay, say, card, hits } = yield* history;
      yield* relay.call("hello", { now: 0, startedAt: 0, folders: [], servicePatterns: [], channels: ["c"] });
      yield* relay.call("caughtUp", { now: yield* Clock.currentTimeMillis });
      yield* say("stays", turn(prompt("public")));
      const job = (status) => [
        { type: "jobStarted", job: status, kind: "shell", command: "hush job" },
        { type: "jobEnded", job: status, status },
      ];
      const said = [prompt("hush"), ran("hush", "hush"), job("failed"), used("hush", 1), reply("hush")];
      const to = { offset: 1, fingerprint: "f", state: '"hush"' };
      const agent = yield* say("a", turn(...said, { type: "title", title: "hush", by: "agent" }), {
        source: { id: "log", to },
      });
      yield* say("w", [prompt("hush")], { parent: "a" });
      yield* TestClock.adjust(1000);
      yield* relay.call("claimAlerts", { channels: [] });
      expect(yield* hits("hush")).toHaveLength(4);
      expect(yield* tablesHolding("hush")).toEqual(expect.arrayContaining(["alerts", "cards", "search_blocks"]));

      const moved = new Set();
      for (const topic of ["board", agent]) yield* relay.watch(topic, () => moved.add(topic));
      yield* relay.call("forget", { agent, confirm: true });
      expect(yield* tablesHolding("hush")).toEqual([]);
      expect(moved.size).toBe(2);
      expect((yield* card()).agents).toMatchObject([{ title: "public" }]);
      expect((yield* relay.call("sourcesNow", {})).sources).toMatchObject([{ id: "log", forgotten: true }]);
      yield* Effect.ignore(say("a", [prompt("hush again")]));
      expect(yield* tablesHolding("hush")).toEqual([]);
    }),
  );

  it.effect("forgets by age, sparing an agent whose worker is recent, and drops an emptied project", () =>
    Effect.gen(function* () {
      const { relay, say, card } = yield* history;
      yield* say("old", turn(prompt("old")));
      yield* say("parent", turn(prompt("parent")));
      yield* say("early", turn(prompt("early")), { parent: "parent" });
      yield* TestClock.adjust(10_000);
      yield* say("late", turn(prompt("late")), { parent: "parent" });
      const project = (yield* card()).id;
      const before = (yield* Clock.currentTimeMillis) - 5000;
      expect((yield* relay.call("forget", { project, before, confirm: true })).agents).toMatchObject([
        { title: "old" },
      ]);
      expect((yield* relay.call("forget", { project, confirm: true })).agents).toHaveLength(3);
      expect(yield* card()).toBeUndefined();
    }),
  );
});
