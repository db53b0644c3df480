import { Duplex } from "node:stream";
import { Worker } from "node:worker_threads";
import * as Effect from "effect/Effect";
import { StoreError } from "../database.ts";

/** Starts PGlite in a thread of its own, where its statements block nobody. `sent` hears the size of each request. */
export const startThread = (dataDir: string | undefined, sent: (bytes: number) => void) =>
  Effect.gen(function* () {
    const worker = new Worker(new URL("./pglite-worker.js", import.meta.url), {
      workerData: { dataDir },
      execArgv: [],
    });
    const exited = new Promise((resolve) => worker.once("exit", resolve));
    yield* Effect.addFinalizer(() =>
      Effect.promise(() => {
        worker.postMessage(null);
        return exited;
      }),
    );
    yield* Effect.async<void, StoreError>((resume) => {
      worker.once("message", () => resume(Effect.void));
      worker.on("error", (cause) => {
        const message = `Cannot open the database in ${dataDir ?? "memory"}: ${cause.message}.`;
        resume(Effect.fail(new StoreError({ reason: "unusable", message })));
      });
    });
    const socket = new Duplex({
      read: () => {},
      write: (request: Buffer, _encoding, done) => {
        // The driver's buffer may be a view of a much larger one, which posting would copy whole.
        const copy = new Uint8Array(request);
        worker.postMessage(copy, [copy.buffer]);
        sent(request.length);
        done();
      },
      final: (done) => {
        done();
        socket.destroy();
      },
    });
    worker.on("message", (reply: Uint8Array) => socket.push(reply));
    worker.once("exit", () => socket.destroy());
    return socket;
  });
