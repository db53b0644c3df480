import type { CallName, Input, Output } from "@wakeline/wire";
import { useEffect, useState } from "react";
import { type Problem, problemOf } from "./link.ts";
import { useSession } from "./session.ts";

interface Answer<Name extends CallName> {
  /** While `pending`, this is the answer to the previous input, so that the page does not blink. */
  readonly output?: Output<Name>;
  readonly problem?: Problem;
  readonly pending: boolean;
}

/** Asks again whenever the input's content or `version` changes. With no input it asks nothing. */
export function useAnswer<Name extends CallName>(
  name: Name,
  input: Input<Name> | undefined,
  { delayMs = 0, version = "" }: { delayMs?: number; version?: string | number } = {},
): Answer<Name> {
  const { ask } = useSession();
  const question = input && JSON.stringify(input);
  const [last, setLast] = useState<{ question: string; version: unknown; output?: Output<Name>; problem?: Problem }>();
  useEffect(() => {
    if (question === undefined) return setLast(undefined);
    const asking = new AbortController();
    const timer = setTimeout(async () => {
      try {
        setLast({ question, version, output: await ask(name, JSON.parse(question), asking.signal) });
      } catch (error) {
        if (!asking.signal.aborted) setLast({ question, version, problem: problemOf(error) });
      }
    }, delayMs);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [ask, name, question, delayMs, version]);
  if (question === undefined) return { pending: false };
  return { output: last?.output, problem: last?.problem, pending: last?.question !== question };
}
