import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type * as Scope from "effect/Scope";
import { CommandError, messageOf } from "../terminal/failure.ts";

const runningSchema = Schema.Struct({
  pid: Schema.Int.check(Schema.isGreaterThan(0)),
  /** Its own address, once it listens. */
  url: Schema.optional(Schema.String),
  service: Schema.optional(Schema.Literals(["pglite", "postgres"])),
  /** It follows logs. Its flags are known to no other command, so this says what they came to. */
  host: Schema.optional(
    Schema.Struct({
      machine: Schema.optional(Schema.String),
      exclude: Schema.Array(Schema.String),
      folders: Schema.Array(Schema.Struct({ program: Schema.String, path: Schema.String })),
      channels: Schema.Array(Schema.Struct({ id: Schema.String, label: Schema.String })),
    }),
  ),
});

/** What a process that uses a data folder says of itself there. */
export type Running = typeof runningSchema.Type;

/** A process that has not listened after this long is taken for a reused process id. */
const LONGEST_START_MS = 120_000;

const decode = Schema.decodeUnknownSync(Schema.fromJsonString(runningSchema));
const folderOf = (dataDir: string) => join(dataDir, "running");

/** Another user's process counts as gone: it cannot be the one that wrote to this private folder. */
function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function recordsIn(dataDir: string): { path: string; running: Running; writtenAt: number }[] {
  const attempt = <Item>(read: () => Item[]): Item[] => {
    try {
      return read();
    } catch {
      return [];
    }
  };
  const paths = attempt(() => readdirSync(folderOf(dataDir))).map((name) => join(folderOf(dataDir), name));
  return paths
    .filter((path) => path.endsWith(".json"))
    .flatMap((path) =>
      attempt(() => [{ path, running: decode(readFileSync(path, "utf8")), writtenAt: statSync(path).mtimeMs }]),
    )
    .sort((a, b) => b.writtenAt - a.writtenAt);
}

/** The live processes that listen for this data folder, newest first. */
export const runningIn = (dataDir: string): (Running & { url: string })[] =>
  recordsIn(dataDir).flatMap(({ running: { url, ...rest } }) => (url && isAlive(rest.pid) ? [{ ...rest, url }] : []));

const isListening = (url: string) =>
  Effect.callback<boolean>((resume) => {
    const { hostname, port } = new URL(url);
    const socket = connect(Number(port || 80), hostname.replace(/^\[|\]$/g, ""));
    const settle = (listening: boolean) => () => {
      socket.destroy();
      resume(Effect.succeed(listening));
    };
    socket.once("connect", settle(true)).once("error", settle(false));
  });

const clash = (a: Running, b: Running) => (a.host && b.host) || (a.service === "pglite" && b.service === "pglite");

/**
 * Enters this process in the data folder, and refuses a second host or a second embedded store. Each process
 * writes before it looks, so two that start together cannot both pass. The result records its address.
 */
export const announce = (
  dataDir: string,
  { service, isHost }: { service?: Running["service"]; isHost: boolean },
): Effect.Effect<
  (details: Pick<Running, "url" | "host">) => Effect.Effect<void, CommandError>,
  CommandError,
  Scope.Scope
> =>
  Effect.gen(function* () {
    const own = { pid: process.pid, service, host: isHost ? { exclude: [], folders: [], channels: [] } : undefined };
    const ownPath = join(folderOf(dataDir), `${process.pid}.json`);
    const record = (details: Pick<Running, "url" | "host"> = {}) =>
      Effect.try({
        try: () => {
          mkdirSync(folderOf(dataDir), { recursive: true });
          writeFileSync(`${ownPath}.new`, JSON.stringify({ ...own, ...details }));
          renameSync(`${ownPath}.new`, ownPath);
        },
        catch: (error) => new CommandError({ message: `Cannot write to ${dataDir}: ${messageOf(error)}` }),
      });
    yield* Effect.acquireRelease(record(), () => Effect.sync(() => rmSync(ownPath, { force: true })));

    for (const { path, running, writtenAt } of recordsIn(dataDir)) {
      if (path === ownPath) continue;
      const { pid, url } = running;
      const lives = isAlive(pid) && (url ? yield* isListening(url) : Date.now() - writtenAt < LONGEST_START_MS);
      if (!lives) rmSync(path, { force: true });
      else if (clash(own, running)) {
        const hint = url ? ` at ${url}. \`wakeline open\` shows its board` : "";
        return yield* new CommandError({
          message: `The data folder ${dataDir} is locked: Wakeline already runs on it (process ${pid})${hint}.`,
        });
      }
    }
    return record;
  });
