import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "@effect/vitest";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { Database } from "../database.ts";
import { lockFolder } from "./lock.ts";
import { pgliteLayer } from "./pglite.ts";

const scratch = mkdtempSync(join(tmpdir(), "wakeline-"));
afterAll(() => rmSync(scratch, { recursive: true }));
const beside = (name) => fileURLToPath(new URL(`./testing/${name}`, import.meta.url));

// Longer than a socket's address may be.
const folder = join(scratch, "данные с пробелом".repeat(5));

it.live("survives a half-made folder, a failed sync and a kill, syncs each commit, and locks others out", () =>
  Effect.gen(function* () {
    mkdirSync(join(folder, "pgdata"), { recursive: true, mode: 0o755 });
    writeFileSync(join(folder, "pgdata.creating"), "");
    writeFileSync(join(folder, "pgdata", "PG_VERSION"), "");
    const syncLog = join(scratch, "syncs");
    const holder = spawn(process.execPath, [beside("holder.ts"), folder, syncLog], {
      env: { HOME: scratch, SYNC_LOG: syncLog, NODE_OPTIONS: `--require ${JSON.stringify(beside("count-syncs.cjs"))}` },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const exited = once(holder, "exit");
    yield* Effect.gen(function* () {
      const [said] = yield* Effect.promise(() => Promise.race([once(holder.stdout, "data"), exited]));
      expect(JSON.parse(said)).toEqual({ canRetry: true, code: "CONNECTION_CLOSED", syncs: 1 });
      if (process.platform !== "win32") expect(statSync(folder).mode & 0o777).toBe(0o700);
      const error = yield* Effect.flip(Effect.scoped(Layer.build(pgliteLayer({ folder }))));
      expect(error).toMatchObject({ reason: "locked", message: expect.stringContaining(folder) });
    }).pipe(Effect.ensuring(Effect.promise(() => holder.kill("SIGKILL") && exited)));

    const kept = Effect.flatMap(Database, (database) => database.query("select text from kept"));
    expect([...(yield* Effect.provide(kept, pgliteLayer({ folder })))]).toEqual([{ text: "acknowledged" }]);
  }),
);

it.effect("vacuums, analyzes and checkpoints as it is written to, with no time passing", () =>
  Effect.gen(function* () {
    const database = yield* Database;
    const checkpoint = database.query("select redo_lsn::text from pg_control_checkpoint()");
    const first = yield* checkpoint;
    yield* database.script("create table churn (text text); alter table churn alter text set storage plain");
    const kept =
      "select vacuum_count > 0 and analyze_count > 0 as kept from pg_stat_user_tables where relname = 'churn'";
    const rows = Array(1000).fill("x".repeat(2000));
    let rounds = 0;
    while (!(yield* database.query(kept))[0].kept || (yield* checkpoint)[0].redo_lsn === first[0].redo_lsn) {
      expect(++rounds).toBeLessThan(100);
      yield* database.query("insert into churn select unnest($1::text[])", [rows]);
      yield* database.script("delete from churn where ctid not in (select ctid from churn limit 200)");
    }
  }).pipe(Effect.provide(pgliteLayer({ folder }))),
);

it("never gives the lock to two contenders", async () => {
  const held = (await Promise.all([1, 2, 3, 4].map(() => lockFolder(scratch)))).filter(Boolean);
  expect(held.length).toBeLessThanOrEqual(1);
  await held[0]?.();
  const release = await lockFolder(scratch);
  expect([release, await lockFolder(scratch)]).toEqual([expect.any(Function), undefined]);
  await release();
});
