import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import postgres from "postgres";
import type { Run } from "../run/run.ts";

export const serverUrl = (): string | undefined => process.env.WAKELINE_TEST_DATABASE_URL || undefined;

/** Makes a database for the run's scope, and gives its URL. */
export async function freshDatabase(run: Run): Promise<string> {
  const url = new URL(serverUrl() ?? "");
  const sql = postgres(url.href, { max: 1 });
  run.defer(() => sql.end());
  const off = await sql`select name from pg_settings where name in ('fsync', 'synchronous_commit') and setting = 'off'`;
  if (off[0]) throw new Error(`This PostgreSQL has ${off[0].name} off. Unset WAKELINE_TEST_DATABASE_URL to start one.`);
  const name = `wakeline_bench_${randomBytes(6).toString("hex")}`;
  await sql`create database ${sql(name)}`;
  run.defer(() => sql`drop database ${sql(name)} with (force)`);
  url.pathname = name;
  return url.href;
}

/** PostgreSQL's Query and Execute messages. */
const STATEMENTS = [..."QE"].map((type) => type.charCodeAt(0));

/** Takes a client's bytes, cut anywhere, and calls back for each statement that they run. */
export function statementReader(onStatement: () => void): (chunk: Buffer) => void {
  let pending: Buffer = Buffer.alloc(0);
  let skip = 0;
  // The start-up message alone has no type before its length.
  let typeBytes = 0;
  return (chunk) => {
    pending = pending.length > 0 ? Buffer.concat([pending, chunk]) : chunk;
    while (pending.length >= skip + typeBytes + 4) {
      if (typeBytes && STATEMENTS.includes(pending.readUInt8(skip))) onStatement();
      skip += typeBytes + pending.readUInt32BE(skip + typeBytes);
      typeBytes = 1;
    }
    const dropped = Math.min(skip, pending.length);
    pending = pending.subarray(dropped);
    skip -= dropped;
  };
}

/** A fresh database behind a proxy that counts statements. PostgreSQL's own counters lag by seconds. */
export async function countedDatabase(run: Run): Promise<{ databaseUrl: string; queries: () => number }> {
  const url = new URL(await freshDatabase(run));
  const upstream = { host: url.hostname, port: Number(url.port || 5432), noDelay: true };
  let count = 0;
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect(upstream).on("error", () => client.destroy());
    client
      .on("error", () => server.destroy())
      .on(
        "data",
        statementReader(() => count++),
      );
    client.pipe(server).pipe(client);
  }).listen(0, "127.0.0.1");
  run.defer(() => proxy.close());
  await once(proxy, "listening");
  url.host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return { databaseUrl: url.href, queries: () => count };
}
