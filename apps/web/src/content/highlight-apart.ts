import type { Token } from "./highlight.ts";

/** It covers loading the grammars too. Code that takes longer stays plain. */
const GIVE_UP_MS = 5000;
const REMEMBERED = 300;

type Result = Token[] | undefined;

const results = new Map<string, Result | Promise<Result>>();
let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function inWorker(code: string, language: string): Promise<Result> {
  worker ??= new Worker(new URL("./highlight-worker.ts", import.meta.url), { type: "module" });
  const working = worker;
  return new Promise((resolve) => {
    const giveUp = () => {
      clearTimeout(timer);
      working.terminate();
      worker = undefined;
      resolve(undefined);
    };
    const timer = setTimeout(giveUp, GIVE_UP_MS);
    working.onerror = giveUp;
    working.onmessage = ({ data }: MessageEvent<Result>) => {
      clearTimeout(timer);
      resolve(data);
    };
    working.postMessage({ code, language });
  });
}

/** Highlights in a worker, so that no grammar can stall the page. Code that was seen lately is answered at once. */
export function highlightApart(code: string, language: string): Result | Promise<Result> {
  const key = `${language}\n${code}`;
  if (results.has(key)) return results.get(key);
  const result = queue.then(async () => {
    // Code that has been forgotten while it waited is long out of sight.
    if (!results.has(key)) return undefined;
    const tokens = await inWorker(code, language);
    if (results.has(key)) results.set(key, tokens);
    return tokens;
  });
  queue = result;
  results.set(key, result);
  const [oldest] = results.keys();
  if (results.size > REMEMBERED && oldest !== undefined) results.delete(oldest);
  return result;
}
