import { MAX_NESTING, RelayError } from "@wakeline/wire";
import * as Either from "effect/Either";
import type * as Schema from "effect/Schema";
import { checkOf, Fault } from "./check.ts";

const invalid = (message: string) => new RelayError({ reason: "invalid", message });
const utf8 = new TextDecoder();

export function parseJson(bytes: Uint8Array): Either.Either<unknown, RelayError> {
  const text = utf8.decode(bytes);
  if (nestsTooDeeply(text)) {
    const message = `JSON may be nested at most ${MAX_NESTING} levels deep.`;
    return Either.left(new RelayError({ reason: "too-large", message }));
  }
  // The parser's own message quotes the text.
  return Either.try({ try: () => JSON.parse(text), catch: () => invalid("This is not valid JSON.") });
}

/** Looks before parsing, because a frame of opening brackets would parse into gigabytes. */
function nestsTooDeeply(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') at = endOfString(text, at);
    else if (char === "]" || char === "}") depth--;
    else if ((char === "[" || char === "{") && ++depth > MAX_NESTING) return true;
  }
  return false;
}

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

/** An error names the field and what it must be. It never quotes the value, which may be transcript text. */
export function decode<A, I>(schema: Schema.Schema<A, I>, value: unknown, name: string): Either.Either<A, RelayError> {
  const checked = checkOf(schema.ast)(value);
  return checked instanceof Fault
    ? Either.left(new RelayError({ reason: checked.reason, message: name + checked.text }))
    : Either.right(checked as A);
}
