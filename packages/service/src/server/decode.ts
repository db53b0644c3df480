import { MAX_NESTING, RelayError } from "@wakeline/wire";
import * as Either from "effect/Either";
import * as Option from "effect/Option";
import * as ParseResult from "effect/ParseResult";
import type * as Schema from "effect/Schema";
import * as AST from "effect/SchemaAST";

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
export const decode = <A, I>(schema: Schema.Schema<A, I>, value: unknown, name: string) =>
  Either.mapLeft(ParseResult.decodeUnknownEither(schema)(value), (issue) => explain(issue, name));

function explain(issue: ParseResult.ParseIssue, path: string): RelayError {
  switch (issue._tag) {
    case "Pointer": {
      const steps = [issue.path].flat().map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
      return explain(issue.issue, path + steps.join(""));
    }
    case "Composite": {
      const issues = [issue.issues].flat();
      const first = issues.find(({ _tag }) => _tag !== "Type");
      return first ? explain(first, path) : invalid(`${path} must be ${kindOf(issue.ast)}.`);
    }
    case "Refinement": {
      if (issue.kind === "From") return explain(issue.issue, path);
      const rule = Option.getOrElse(AST.getDescriptionAnnotation(issue.ast), () => "valid");
      const isLimit = Array.isArray(issue.actual);
      return new RelayError({ reason: isLimit ? "too-large" : "invalid", message: `${path} must be ${rule}.` });
    }
    case "Missing":
      return invalid(`${path} is missing.`);
    case "Type":
      return invalid(`${path} must be ${kindOf(issue.ast)}.`);
    default:
      return invalid(`${path} is not valid.`);
  }
}

function kindOf(ast: AST.AST): string {
  switch (ast._tag) {
    case "Union":
      return [...new Set(ast.types.filter((type) => !AST.isUndefinedKeyword(type)).map(kindOf))].join(" or ");
    case "Refinement":
      return kindOf(ast.from);
    case "TypeLiteral":
      return "an object";
    case "TupleType":
      return "an array";
    case "Literal":
      return JSON.stringify(ast.literal);
    default:
      return Option.getOrElse(AST.getDescriptionAnnotation(ast), () => String(ast));
  }
}
