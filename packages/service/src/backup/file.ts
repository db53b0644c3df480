import { randomUUID } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream";
import { pipeline as piped } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as Stream from "effect/Stream";

// A backup is gzipped JSON lines: a header, batches of rows, and an end. Gzip's checksum covers them all.

export const FORMAT = 1;

export const headerSchema = Schema.Struct({
  wakelineBackup: Schema.Int,
  schema: Schema.Int.check(Schema.isGreaterThan(0)),
});
export const partSchema = Schema.Union([
  Schema.Struct({ table: Schema.String, rows: Schema.Array(Schema.ObjectKeyword) }),
  Schema.Struct({ sequences: Schema.Record(Schema.String, Schema.Int) }),
]);

export class BackupError extends Data.TaggedError("BackupError")<{ readonly message: string }> {}

export const damaged = (path: string) =>
  new BackupError({ message: `${path} is cut short, damaged, or not a Wakeline backup. Nothing was restored.` });

/** The transaction waits while the file is written or read, however slow its disk is. */
export const PATIENT = "set local idle_in_transaction_session_timeout = 0";

const PRIVATE = 0o600;
/** A low level, so that compression keeps up with the database. */
const GZIP = { level: 3, chunkSize: 256 * 1024 };

/** Gives `fill` a way to write lines. The file appears, whole and on disk, only if `fill` succeeds. */
export const writeLines = <A, E>(
  path: string,
  fill: (write: (line: string) => Effect.Effect<void, BackupError>) => Effect.Effect<A, E>,
) =>
  Effect.gen(function* () {
    if (existsSync(path)) return yield* new BackupError({ message: `${path} exists already. Choose another name.` });
    const attempt = <Result>(run: () => Promise<Result>) =>
      Effect.tryPromise({
        try: run,
        catch: (cause) => new BackupError({ message: `Cannot write ${path}: ${(cause as Error).message}.` }),
      });
    const draft = `${path}.${randomUUID().slice(0, 8)}.partial`;
    const file = yield* Effect.acquireRelease(
      attempt(() => open(draft, "wx", PRIVATE)),
      (file) => Effect.promise(() => file.close().finally(() => rm(draft, { force: true }))),
    );
    const gzip = createGzip(GZIP);
    const saved = piped(gzip, async (chunks: AsyncIterable<Buffer>) => {
      for await (const chunk of chunks) await file.appendFile(chunk);
    });
    const write = (line: string) =>
      Effect.callback<void>((resume) => void gzip.write(`${line}\n`, (error) => error || resume(Effect.void)));
    const filled = Effect.tap(
      fill(write),
      Effect.sync(() => gzip.end()),
    );
    const [, result] = yield* Effect.all([attempt(() => saved), filled], { concurrency: 2 });
    yield* attempt(() => file.sync().then(() => rename(draft, path)));
    return result;
  }).pipe(Effect.scoped);

/** Damage may show only after the last line, when the checksum is read. */
export const readLines = (path: string): Stream.Stream<string, BackupError> =>
  Stream.suspend(() =>
    Stream.fromAsyncIterable<string, BackupError>(
      pipeline(createReadStream(path), createGunzip(GZIP), () => {}).setEncoding("utf8"),
      (cause) => {
        const { code, message } = cause as NodeJS.ErrnoException;
        return code?.startsWith("Z_")
          ? damaged(path)
          : new BackupError({ message: `Cannot read ${path}: ${message}.` });
      },
    ),
  ).pipe(Stream.splitLines);
