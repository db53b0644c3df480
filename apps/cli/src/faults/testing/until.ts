import { setTimeout as sleep } from "node:timers/promises";

/** Well past the longest wait that the product has a right to: the lease of an alert whose sender was killed. */
const PATIENCE_MS = 180_000;

/** Tries until `check` no longer throws. Its last error is the failure. */
export async function until<Result>(what: string, check: () => Result | Promise<Result>): Promise<Result> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let pause = 50; ; pause = Math.min(pause * 2, 1000)) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) {
        throw Object.assign(error as Error, { message: `Waited in vain until ${what}: ${(error as Error).message}` });
      }
    }
    await sleep(pause);
  }
}
