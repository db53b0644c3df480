import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Database, postgresLayer } from "@wakeline/service";
import * as Effect from "effect/Effect";
import type { Disk } from "./disk.ts";
import { freePort } from "./proxy.ts";
import { until } from "./until.ts";

const DEBIAN = "/usr/lib/postgresql";
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
const PATH = [...versions.map((version) => join(DEBIAN, version, "bin")), process.env.PATH, "/usr/sbin"].join(
  delimiter,
);

/** How to run a server in a new folder. PostgreSQL and PgBouncer refuse to run as root. */
function serverIn(disk: Disk, name: string) {
  const cwd = join(disk.path, name);
  mkdirSync(cwd);
  if (process.getuid?.() !== 0) return { cwd, env: { PATH } };
  const [uid = 0, gid = 0] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "postgres"])));
  chmodSync(disk.path, 0o755);
  chownSync(cwd, uid, gid);
  return { cwd, env: { PATH }, uid, gid };
}

export const databaseUrl = (port: number) => `postgres://postgres@127.0.0.1:${port}/postgres`;

/** Runs one statement on a connection of its own. */
export const query = <Row>(url: string, text: string) =>
  Effect.runPromise(
    Effect.provide(
      Effect.flatMap(Database, (sql) => sql.query<Row>(text)),
      postgresLayer({ url }),
    ),
  );

async function end(child: ChildProcess, signal: NodeJS.Signals) {
  if (child.kill(signal)) await once(child, "exit");
}

/** A PostgreSQL server of this test's own, which is started again whenever it stops. */
export async function startCluster(disk: Disk) {
  const options = { ...serverIn(disk, "postgres"), stdio: "ignore" as const };
  const port = await freePort();
  const url = databaseUrl(port);
  // Small log segments, so that the log too meets a full disk soon.
  const layout = ["--no-locale", "--no-sync", "--wal-segsize=1"];
  await once(
    spawn("initdb", ["-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", ...layout], options),
    "exit",
  );
  const settings = [`port=${port}`, "listen_addresses=127.0.0.1", "unix_socket_directories=", "max_wal_size=32MB"];
  const start = () => spawn("postgres", ["-D", "data", ...settings.flatMap((each) => ["-c", each])], options);

  let server = start();
  let wanted = true;
  const running = (async () => {
    for (;;) {
      await once(server, "exit");
      await sleep(300);
      if (!wanted) return;
      server = start();
    }
  })();
  const ready = () => until("PostgreSQL answers", () => query(url, "select 1"));
  await ready();

  return {
    port,
    url,
    ready,
    /** SIGINT is a clean stop. SIGQUIT is a crash, from which it must recover. */
    restart: (signal: "SIGINT" | "SIGQUIT") => end(server, signal),
    async stop() {
      wanted = false;
      await Promise.all([end(server, "SIGQUIT"), running]);
    },
  };
}

/** PgBouncer in transaction mode. With few server connections, clients' statements soon land on each other's. */
export async function startPooler(disk: Disk, database: string) {
  const options = serverIn(disk, "pgbouncer");
  const { hostname, port: serverPort, pathname, username, password } = new URL(database);
  const port = await freePort();
  const login = `user=${username}${password && ` password=${password}`}`;
  const lines = [
    ["[databases]", `postgres = host=${hostname} port=${serverPort} dbname=${pathname.slice(1)} ${login}`],
    ["[pgbouncer]", "listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir =", "auth_type = any"],
    ["pool_mode = transaction", "default_pool_size = 3", "server_round_robin = 1", ""],
  ];
  writeFileSync(join(options.cwd, "pgbouncer.ini"), lines.flat().join("\n"));
  const pooler = spawn("pgbouncer", ["pgbouncer.ini"], { ...options, stdio: "ignore" });
  await once(pooler, "spawn");
  await until("PgBouncer answers", () => query(databaseUrl(port), "select 1"));
  return { url: databaseUrl(port), stop: () => end(pooler, "SIGKILL") };
}
