import { randomBytes } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, expect, it, onTestFinished } from "@effect/vitest";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as TestClock from "effect/testing/TestClock";
import { Database } from "../database/database.ts";
import { MIGRATIONS } from "../database/migrations.ts";
import { Service, serviceLayer } from "../service.ts";
import { call, described, ended, prompted, reply, result, sceneOn, texts } from "../testing/scene.ts";
import { testDatabaseLayer } from "../testing/service.ts";
import { backUp } from "./backup.ts";
import { sequencesIn, tablesIn } from "./contents.ts";
import { restore } from "./restore.ts";

const folder = mkdtempSync(join(tmpdir(), "wakeline-backup-"));
afterAll(() => rmSync(folder, { recursive: true }));
const newPath = () => join(folder, randomBytes(4).toString("hex"));

const emptyStore = Effect.map(Layer.build(testDatabaseLayer()), (context) => ({
  database: Context.get(context, Database),
  run: Effect.provide(context),
  serve: Effect.gen(function* () {
    const service = Context.get(
      yield* Layer.build(Layer.provide(serviceLayer(), Layer.succeedContext(context))),
      Service,
    );
    return { service, ...sceneOn(yield* service.connect({ scope: "admin", machine: "laptop" }), "laptop") };
  }),
}));

const ODD = "NUL \u0000, half \ud83d, breaks \r\n\u2028, \\N\t通过";

/** A store with a finished round whose alert is still to be sent, and its backup. */
const backedUp = Effect.gen(function* () {
  const store = yield* emptyStore;
  const scene = yield* store.serve;
  yield* scene.hello();
  yield* scene.caughtUp;
  const outputs = [1, 2, 3].flatMap((n) => [call(`c${n}`), result(`c${n}`, randomBytes(400_000).toString("hex"))]);
  yield* scene.log([described(), ...prompted(ODD), ...outputs, reply("Done"), ended()]);
  yield* TestClock.adjust(1000);
  yield* scene.claim([]);
  const path = newPath();
  return { store, scene, path, summary: yield* store.run(backUp(path)) };
});

const namesIn = (database) =>
  Effect.map(database.query("select tablename from pg_tables where schemaname = current_schema()"), (rows) =>
    rows.map(({ tablename }) => tablename).sort(),
  );

it.effect("restores every transcript, starts cursors over, repeats no alert, and goes on from there", () =>
  Effect.gen(function* () {
    const { store, scene } = yield* backedUp;
    const { secret } = yield* scene.relay.call("createToken", { name: "phone", scope: "read" });
    // More rows than one fetch of their sizes.
    yield* scene.send(
      [described(), ...prompted(), ...Array(5_000).fill(reply("again")), ended("failed")].map((event) => ({
        ...event,
        agent: "long",
      })),
      { project: { path: "/work/long" } },
    );
    const path = newPath();
    const summary = yield* store.run(backUp(path));
    expect(summary).toEqual({ machines: ["laptop"], agents: 2, entries: 5008 });
    if (process.platform !== "win32") expect(statSync(path).mode & 0o777).toBe(0o600);

    // The old store runs on: it sends the waiting alert, and that of one more round.
    yield* TestClock.adjust(1000);
    const later = [...prompted("later"), ended()].map((event, index) => ({ ...event, key: `${index}`, at: 2000 }));
    const whole = yield* scene.readAll({ whole: true });
    const sources = yield* scene.relay.call("sourcesNow", {});
    const { cursor } = yield* scene.read();
    expect((yield* scene.claim()).map(({ kind }) => kind)).toContain("finished");
    yield* TestClock.adjust(60_000);

    const target = yield* emptyStore;
    expect(yield* target.run(restore(path))).toEqual(summary);
    const moved = yield* target.serve;
    expect(yield* moved.readAll({ whole: true })).toEqual(whole);
    expect(texts(whole)[0]).toBe(ODD);
    expect(yield* moved.relay.call("sourcesNow", {})).toEqual(sources);
    expect((yield* moved.service.authenticate(secret)).scope).toBe("read");
    expect((yield* moved.read({ cursor })).startOver).toBe(true);

    yield* moved.hello();
    yield* moved.caughtUp;
    yield* moved.send(later);
    expect(yield* moved.claim()).toEqual([]);
    yield* moved.send([described(), ...prompted("new"), ended()].map((event) => ({ ...event, agent: "b" })));
    yield* TestClock.adjust(1000);
    expect(yield* moved.claim()).toMatchObject([{ kind: "finished", agent: moved.idOf("b") }]);
    expect(texts(yield* moved.readAll({ agent: moved.idOf("b") }))).toEqual(["new", "end"]);
  }),
);

it.effect("holds every table and sequence of the schema, and none of another program's", () =>
  Effect.gen(function* () {
    const { database, serve } = yield* emptyStore;
    yield* serve;
    const all = yield* namesIn(database);
    const used = yield* database.query("select sequencename, nextval(sequencename::text) from pg_sequences");
    yield* database.script("create table guests (id serial); insert into guests default values");
    const held = (yield* tablesIn(database)).map(({ name }) => name);
    expect([...held, "presence", "wakeline_migrations"].sort()).toEqual(all);
    expect(yield* sequencesIn(database)).toEqual(
      Object.fromEntries(used.map((row) => [row.sequencename, row.nextval])),
    );
  }),
);

it.effect("refuses a file that is cut short, damaged, foreign or newer, and changes nothing", () =>
  Effect.gen(function* () {
    const { path } = yield* backedUp;
    const good = readFileSync(path);
    const text = gunzipSync(good).toString();
    const flipped = (at) => Buffer.from(good).fill(good.at(at) ^ 1, good.length + at, good.length + at + 1);
    const target = yield* emptyStore;
    for (const [bytes, message] of [
      ...[0, 20, good.length >> 1, good.length - 1].map((end) => [good.subarray(0, end), /cut short/]),
      ...[-6, -(good.length >> 1)].map((at) => [flipped(at), /damaged/]),
      [gzipSync(text.slice(0, text.lastIndexOf('{"sequences"'))), /cut short/],
      [gzipSync(text.replace('"table":"agents"', '"table":"pg_class"')), /damaged/],
      [Buffer.from("-- PostgreSQL database dump\n"), /not a Wakeline backup/],
      [gzipSync(text.replace('"wakelineBackup":1', '"wakelineBackup":2')), /newer Wakeline/],
      [gzipSync(text.replace(/"schema":\d+/, '"schema":999')), /newer Wakeline/],
    ]) {
      const bad = newPath();
      writeFileSync(bad, bytes);
      expect((yield* Effect.flip(target.run(restore(bad)))).message).toMatch(message);
      expect(yield* namesIn(target.database)).toEqual([]);
    }
    expect((yield* Effect.flip(target.run(restore(newPath())))).message).toMatch(/Cannot read.*ENOENT/);
    expect((yield* Effect.flip(target.run(backUp(newPath())))).message).toMatch(/holds no Wakeline store/);
    expect(readdirSync(folder).filter((name) => name.endsWith(".partial"))).toEqual([]);

    // A store that a service has set up and nothing has written to is still empty.
    const served = yield* target.serve;
    yield* target.run(restore(path));
    expect(texts(yield* served.readAll())).toContain("Done");
  }),
);

it.effect("replaces neither a file nor a store that is in use", () =>
  Effect.gen(function* () {
    const { store, scene, path } = yield* backedUp;
    const { cursor } = yield* scene.read();
    expect((yield* Effect.flip(store.run(backUp(path)))).message).toMatch(/exists already/);
    expect((yield* Effect.flip(store.run(restore(path)))).message).toMatch(/in use already/);
    expect(yield* scene.read({ cursor })).toMatchObject({ entries: [], cursor });
  }),
);

it.effect("restores a backup of an older schema, and then migrates its rows", () =>
  Effect.gen(function* () {
    const { path } = yield* backedUp;
    MIGRATIONS.push("create table sizes as select count(*) as entries from entries");
    onTestFinished(() => void MIGRATIONS.pop());
    const target = yield* emptyStore;
    yield* target.run(restore(path));
    expect([...(yield* target.database.query("select entries from sizes"))]).toEqual([{ entries: 6 }]);
    expect((yield* tablesIn(target.database)).at(-1).name).toBe("sizes");
  }),
);
