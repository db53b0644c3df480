import { once } from "node:events";
import { Duplex } from "node:stream";
import { Worker } from "node:worker_threads";

/** Each request is a buffer outside the heap, which only a collection frees. A small heap has them often. */
const YOUNG_HEAP_MB = 3;

export interface Thread {
  /** The one connection that PGlite has. It closes when the thread ends. */
  readonly socket: Duplex;
  readonly stop: () => Promise<void>;
}

/** Starts PGlite in a thread of its own, where its statements block nobody. `sent` hears the size of each request. */
export async function startThread(dataDir: string | undefined, sent: (bytes: number) => void): Promise<Thread> {
  const worker = new Worker(new URL("./pglite-worker.js", import.meta.url), {
    workerData: { dataDir },
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  const exited = new Promise<void>((resolve) => worker.once("exit", () => resolve()));
  const [failure] = await once(worker, "message");
  if (failure !== null) throw new Error(failure);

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
  const fail = (message: string) => socket.destroy(Object.assign(new Error(message), { code: "CONNECTION_CLOSED" }));
  // The driver hears of a failure through a listener of its own, but only once it has connected.
  socket.on("error", () => {});
  worker.on("message", (reply: Uint8Array | string) => (typeof reply === "string" ? fail(reply) : socket.push(reply)));
  worker.on("error", ({ message }) => fail(message));
  void exited.then(() => socket.destroy());
  return {
    socket,
    stop: () => {
      worker.postMessage(null);
      return exited;
    },
  };
}
