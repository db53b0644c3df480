import { mkdirSync } from "node:fs";
import { freshDatabaseUrl } from "@wakeline/service/testing/service";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Scope from "effect/Scope";
import { expect, it, onTestFinished } from "vitest";
import { Machine } from "../testing/cli.ts";
import { startProxy } from "./testing/proxy.ts";

/** `up` on a PostgreSQL that it reaches through a proxy. */
async function start() {
  const scope = Effect.runSync(Scope.make());
  const url = new URL(await Effect.runPromise(Scope.provide(freshDatabaseUrl, scope)));
  const database = { isUp: true };
  const link = await startProxy(() => (database.isUp ? Number(url.port) : undefined));
  const machine = new Machine();
  onTestFinished(async () => {
    await machine.remove();
    link.close();
    await Effect.runPromise(Scope.close(scope, Exit.void));
  });
  mkdirSync(machine.claudeDir);
  const proxied = Object.assign(new URL(url), { port: link.port }).href;
  return { database, link, up: await machine.serve(["up", "--database-url", proxied]) };
}

it("says why an outage lasts, and when it is over", async () => {
  const { database, link, up } = await start();
  database.isUp = false;
  link.cut();
  await up.says(/Cannot reach the database/, "stderr");
  database.isUp = true;
  await up.says(/The database is back/, "stderr");
  expect((await up.stop()).code).toBe(0);
});

it("stops on SIGTERM while its database is silent", { timeout: 25_000 }, async () => {
  const { database, link, up } = await start();
  database.isUp = false;
  link.stall();
  expect((await up.stop()).code).toBe(0);
});
