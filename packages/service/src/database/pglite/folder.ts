import { existsSync } from "node:fs";
import { chmod, mkdir, open, readdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import * as Effect from "effect/Effect";
import { StoreError } from "../database.ts";
import { lockFolder } from "./lock.ts";

const PRIVATE = 0o700;
const SYNCS_AT_ONCE = 32;

async function sync(path: string, isFolder: boolean): Promise<void> {
  // Windows cannot sync a folder, and syncs a file only when it is open for writing.
  if (isFolder && process.platform === "win32") return;
  const file = await open(path, isFolder ? "r" : "r+");
  await file.sync().finally(() => file.close());
}

async function syncTree(folder: string): Promise<void> {
  const found = await readdir(folder, { recursive: true, withFileTypes: true });
  while (found.length > 0) {
    const batch = found.splice(-SYNCS_AT_ONCE);
    await Promise.all(batch.map((each) => sync(join(each.parentPath, each.name), each.isDirectory())));
  }
  await sync(folder, true);
}

/**
 * Makes the folder private and holds its lock for the scope. Run `opened` once PGlite has started: until then a new
 * database is marked as half made, and the next start makes it again.
 */
export const claimFolder = (path: string) =>
  Effect.gen(function* () {
    const folder = resolve(path);
    const attempt = <A>(run: () => Promise<A>) =>
      Effect.tryPromise({
        try: run,
        catch: (cause) =>
          new StoreError({
            reason: "unusable",
            message: `Cannot use the folder ${folder}: ${(cause as Error).message}.`,
          }),
      });
    yield* attempt(() => mkdir(folder, { recursive: true, mode: PRIVATE }).then(() => chmod(folder, PRIVATE)));
    const release = yield* Effect.acquireRelease(
      attempt(() => lockFolder(folder)),
      (release) => (release ? Effect.promise(release) : Effect.void),
    );
    if (!release) {
      return yield* new StoreError({
        reason: "locked",
        message: `Another Wakeline is using ${folder}. Stop it, or choose another folder with --data-dir.`,
      });
    }

    const dataDir = join(folder, "pgdata");
    const halfMade = join(folder, "pgdata.creating");
    if (existsSync(dataDir) && !existsSync(halfMade)) return { dataDir, opened: Effect.void };
    yield* attempt(async () => {
      await writeFile(halfMade, "");
      await sync(folder, true);
      await rm(dataDir, { recursive: true, force: true });
    });
    const opened = attempt(async () => {
      await syncTree(dataDir);
      await rm(halfMade);
      await sync(folder, true);
    });
    return { dataDir, opened };
  });
