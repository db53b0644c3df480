// PGlite's thread. It is JavaScript so that Node can start it with no loader, from source and from the bundle alike.
// It carries bytes of Postgres's protocol in and out. `null` in asks it to close; `null` out says that it is ready, and
// a text says why it has stopped.
import { existsSync, fsyncSync, readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";

const SETTINGS = [
  "fsync=on",
  // The default, fdatasync, does nothing in this build.
  "wal_sync_method=fsync",
  // ANALYZE blocks every other statement, so it takes a small sample.
  "default_statistics_target=10",
  "shared_buffers=32MB",
  // One large transaction, such as a restore, would otherwise leave up to a gigabyte of log behind for reuse.
  "max_wal_size=128MB",
  "log_min_messages=fatal",
  "log_line_prefix=",
];
/** EIO, as the WebAssembly side numbers it. */
const IO_ERROR = 29;

/** @param {{ nfd?: number }} stream */
function fsync({ nfd }) {
  try {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  } catch {
    return IO_ERROR;
  }
}

/**
 * PGlite's file system has no fsync. This adds one before Postgres starts, so that recovery is synced too.
 * @type {import("@electric-sql/pglite").Extension}
 */
const durability = {
  name: "durability",
  setup: async (_pglite, options) => {
    /** @param {{ NODEFS: { stream_ops: object } }} module */
    const addFsync = (module) => Object.assign(module.NODEFS.stream_ops, { fsync });
    return { emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] } };
  },
};

/**
 * PGlite would run on after a failed write or sync. Only recovery from the log, in a new thread, is safe then.
 * @param {string} line
 */
function stopIfFatal(line) {
  const reason = /^(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
  if (reason === undefined) return false;
  parentPort?.postMessage(reason);
  return process.exit(1);
}

// By default V8 optimizes hundreds of functions that only a start runs, for seconds of CPU and hundreds of megabytes.
setFlagsFromString("--wasm-tiering-budget=400000000");

/** Only the protocol's bytes pass here, so a start need not look up types for PGlite's own parsers. */
class BytesOnly extends PGlite {
  /** @override */
  async _initArrayTypes() {}
}

const { dataDir } = workerData;
// Only a build has one. Without it, PGlite runs `initdb`.
const template = new URL("./empty-database.tgz", import.meta.url);
const fromTemplate = !existsSync(dataDir ?? "") && existsSync(template);

const pglite = new BytesOnly({
  dataDir,
  loadDataDir: fromTemplate ? new Blob([readFileSync(template)], { type: "application/gzip" }) : undefined,
  onStderr: stopIfFatal,
  extensions: { durability },
  startParams: [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
    ...SETTINGS.flatMap((setting) => ["-c", setting]),
  ],
});
await pglite.waitReady;

/** @param {Uint8Array | null} request */
async function answer(request) {
  if (request === null) return pglite.close().finally(() => process.exit());
  /** @type {Uint8Array[]} */
  const parts = [];
  await pglite.execProtocolRawStream(request, { syncToFs: false, onRawData: (part) => parts.push(part.slice()) });
  if (parts.length > 0) parentPort?.postMessage(Buffer.concat(parts));
}

let last = Promise.resolve();
parentPort?.on("message", (request) => {
  last = last.then(() => answer(request));
});
parentPort?.postMessage(null);
