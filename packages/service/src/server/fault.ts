import * as Predicate from "effect/Predicate";
import * as AST from "effect/SchemaAST";
import type { Issue } from "effect/SchemaIssue";

// Effect's own messages name schemas ("Expected Event"), which tells a sender neither the field nor its rule.

/** What is wrong with a value. `text` goes after the value's name. */
export interface Fault {
  readonly text: string;
  readonly reason: "invalid" | "too-large";
}

const MISSING: Fault = { text: " is missing.", reason: "invalid" };
const mustBe = (what: string, reason: Fault["reason"] = "invalid"): Fault => ({ text: ` must be ${what}.`, reason });
const at = (step: string, { text, reason }: Fault): Fault => ({ text: step + text, reason });
const oneOf = (literals: readonly AST.Literal[]) => literals.map(({ literal }) => JSON.stringify(literal)).join(" or ");

const tagOf = (ast: AST.AST) =>
  AST.isObjects(ast) ? ast.propertySignatures.find(({ name }) => name === "type")?.type : undefined;

/** For a value that is not of the schema's kind at all. */
export function mismatch(ast: AST.AST, value: unknown): Fault {
  switch (ast._tag) {
    case "Objects":
      return mustBe("an object");
    case "Arrays":
      return mustBe("an array");
    case "Literal":
      return mustBe(oneOf([ast]));
    case "Union": {
      // JSON has no `undefined`.
      const members = ast.types.filter((type) => !AST.isUndefined(type));
      if (members.every(AST.isLiteral)) return mustBe(oneOf(members));
      const tags = members.flatMap((member) => tagOf(member) ?? []).filter(AST.isLiteral);
      if (tags.length < members.length || !Predicate.isObject(value)) return mismatch(members.at(-1) ?? ast, value);
      return at(".type", value.type === undefined ? MISSING : mustBe(oneOf(tags)));
    }
    default:
      return mustBe(`a ${ast._tag.toLowerCase()}`);
  }
}

function within([key, ...rest]: readonly PropertyKey[], issue: Issue, value: unknown): Fault {
  if (key === undefined) return faultOf(issue, value);
  const step = typeof key === "number" ? `[${key}]` : `.${String(key)}`;
  return at(step, within(rest, issue, Object(value)[key]));
}

export function faultOf(issue: Issue, value: unknown): Fault {
  switch (issue._tag) {
    case "Composite":
      return faultOf(issue.issues[0], value);
    case "Pointer":
      return within(issue.path, issue.issue, value);
    case "MissingKey":
      return MISSING;
    case "InvalidType":
      return mismatch(issue.ast, value);
    case "AnyOf": {
      const last = issue.issues.at(-1);
      return last ? faultOf(last, value) : mismatch(issue.ast, value);
    }
    case "Filter":
      return mustBe(issue.filter.annotations?.expected ?? "valid", Array.isArray(value) ? "too-large" : "invalid");
    default:
      return mustBe("valid");
  }
}
