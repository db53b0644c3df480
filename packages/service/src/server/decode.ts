import { MAX_NESTING, RelayError } from "@wakeline/wire";
import * as Predicate from "effect/Predicate";
import * as Result from "effect/Result";
import type * as Schema from "effect/Schema";
import * as AST from "effect/SchemaAST";
import * as SchemaParser from "effect/SchemaParser";
import * as SchemaJITCompiler from "effect/schema/SchemaJITCompiler";
import { type Fault, faultOf, mismatch } from "./fault.ts";

const invalid = (message: string) => new RelayError({ reason: "invalid", message });
const utf8 = new TextDecoder();

export function parseJson(bytes: Uint8Array): Result.Result<unknown, RelayError> {
  const text = utf8.decode(bytes);
  if (nestsTooDeeply(text)) {
    const message = `JSON may be nested at most ${MAX_NESTING} levels deep.`;
    return Result.fail(new RelayError({ reason: "too-large", message }));
  }
  // The parser's own message quotes the text.
  return Result.try({ try: () => JSON.parse(text), catch: () => invalid("This is not valid JSON.") });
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

type Decoder = (value: unknown) => Result.Result<unknown, Fault>;
const decoders = new WeakMap<Schema.Codec<unknown>, Decoder>();

function compile(schema: Schema.Codec<unknown>): Decoder {
  const { ast } = schema;
  // Effect takes any value, untrimmed, for an object with no fields.
  if (AST.isObjects(ast) && ast.propertySignatures.length + ast.indexSignatures.length === 0) {
    return (value) => (Predicate.isObject(value) ? Result.succeed({}) : Result.fail(mismatch(ast, value)));
  }
  // Interpreted, a schema takes several times as long on an append.
  SchemaJITCompiler.enable(ast);
  const parse = SchemaParser.decodeUnknownResult(schema);
  return (value) => Result.mapError(parse(value), (issue) => faultOf(issue, value));
}

/**
 * Gives parsed JSON without the fields that its schema does not know. An error names the field and what it must be.
 * It never quotes the value, which may be transcript text.
 */
export function decode<A>(
  schema: Schema.Codec<A, unknown>,
  value: unknown,
  name: string,
): Result.Result<A, RelayError> {
  let decoder = decoders.get(schema);
  if (!decoder) {
    decoder = compile(schema);
    decoders.set(schema, decoder);
  }
  const decoded = decoder(value) as Result.Result<A, Fault>;
  return Result.mapError(decoded, ({ reason, text }) => new RelayError({ reason, message: name + text }));
}
