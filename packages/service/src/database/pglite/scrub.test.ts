import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "@effect/vitest";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { serviceLayer } from "../../service.ts";
import { call, described, ended, prompted, reply, result, scene, shell, texts } from "../../testing/scene.ts";
import { Database } from "../database.ts";
import { pgliteLayer } from "./pglite.ts";

const folder = mkdtempSync(join(tmpdir(), "wakeline-"));
afterAll(() => rmSync(folder, { recursive: true }));

const SECRET = "hunter2hunter2";
const holders = (text) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile() && readFileSync(join(file.parentPath, file.name)).includes(text))
    .map((file) => join(file.parentPath, file.name).slice(folder.length));
const opened = Effect.provide(Layer.provideMerge(serviceLayer(), pgliteLayer({ folder })));

it.live(
  "leaves a forgotten agent's text in no file, and keeps the others'",
  () =>
    Effect.gen(function* () {
      yield* Effect.gen(function* () {
        const { send, relay, idOf } = yield* scene({ machine: "m" });
        const database = yield* Database;
        yield* send([described(), ...prompted("Keep this"), ended()].map((event) => ({ ...event, agent: "b" })));
        // Each pass leaves a spare segment of the log, and statistics, that hold the text.
        for (const key of ["c1", "c2", "c3"]) {
          const output = `${SECRET} `.repeat(2000);
          yield* send([
            described(),
            ...prompted(SECRET),
            call(key),
            result(key, output),
            shell(SECRET),
            reply(SECRET),
            ended(),
          ]);
          yield* relay.call("search", { text: "this" });
          yield* database.script("analyze; select pg_switch_wal()");
        }
        yield* database.script("checkpoint");
        expect(holders(SECRET).join()).toMatch(/base.*pg_wal|pg_wal.*base/);

        yield* relay.call("forget", { agent: idOf("a"), confirm: true });
        expect(holders(SECRET)).toEqual([]);
        yield* send([{ ...reply("And this"), agent: "b" }]);
      }).pipe(Effect.scoped, opened);

      const kept = Effect.flatMap(scene({ machine: "m" }), ({ readAll, idOf }) => readAll({ agent: idOf("b") }));
      expect(texts(yield* kept.pipe(Effect.scoped, opened))).toEqual(["Keep this", "end", "And this"]);
    }),
  120_000,
);
