import { codeOf } from "./discovery.ts";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

const CAUSES = new Map<unknown, string>([
  ["EACCES", "permission denied"],
  ["EPERM", "permission denied"],
  ["EMFILE", "too many open files"],
]);

/** Things that keep failing: each is said once, and tried again after a pause that grows. */
export class Problems<Key> {
  readonly #failing = new Map<Key, { pause: number; retryAt: number }>();
  readonly #warn: (message: string) => void;

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  failed(key: Key, { what, error, now }: { what: string; error: unknown; now: number }): void {
    const earlier = this.#failing.get(key);
    const pause = earlier ? Math.min(earlier.pause * 2, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
    this.#failing.set(key, { pause, retryAt: now + pause });
    const cause = CAUSES.get(codeOf(error)) ?? (error instanceof Error ? error.message : String(error));
    if (!earlier) this.#warn(`${what}: ${cause.replace(/\.$/, "")}. It will be tried again.`);
  }

  solved(key: Key): void {
    this.#failing.delete(key);
  }

  has(key: Key): boolean {
    return this.#failing.has(key);
  }

  due(now: number): Key[] {
    return [...this.#failing].filter(([, { retryAt }]) => retryAt <= now).map(([key]) => key);
  }
}
