import * as Option from "effect/Option";
import * as AST from "effect/SchemaAST";

// Effect's own decoder allocates a result for every field and refinement, which costs more than parsing the JSON.

/** What is wrong with a value. `text` goes after the value's name. */
export class Fault {
  readonly text: string;
  readonly reason: "invalid" | "too-large";

  constructor(text: string, reason: Fault["reason"] = "invalid") {
    this.text = text;
    this.reason = reason;
  }

  at(step: string): Fault {
    return new Fault(step + this.text, this.reason);
  }
}

/** Gives parsed JSON without the fields that its schema does not know, or else its first `Fault`. */
type Check = (value: unknown) => unknown;

const MISSING = new Fault(" is missing.");
const TYPES = { StringKeyword: "string", NumberKeyword: "number", BooleanKeyword: "boolean" };
const checks = new WeakMap<AST.AST, Check>();

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** JSON has no `undefined`. */
const membersOf = ({ types }: AST.Union) => types.filter((type) => !AST.isUndefinedKeyword(type));

function kindOf(ast: AST.AST): string {
  switch (ast._tag) {
    case "Union":
      return [...new Set(membersOf(ast).map(kindOf))].join(" or ");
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

function refinement(ast: AST.Refinement): Check {
  const from = checkOf(ast.from);
  const text = ` must be ${Option.getOrElse(AST.getDescriptionAnnotation(ast), () => "valid")}.`;
  return (value) => {
    const checked = from(value);
    if (checked instanceof Fault || ast.filter(checked, AST.defaultParseOption, ast)._tag === "None") return checked;
    return new Fault(text, Array.isArray(value) ? "too-large" : "invalid");
  };
}

const array =
  (item: Check, wrong: Fault): Check =>
  (value) => {
    if (!Array.isArray(value)) return wrong;
    const items: unknown[] = [];
    for (const each of value) {
      const checked = item(each);
      if (checked instanceof Fault) return checked.at(`[${items.length}]`);
      items.push(checked);
    }
    return items;
  };

function struct({ propertySignatures }: AST.TypeLiteral, wrong: Fault): Check {
  const fields = propertySignatures.map(({ name, type, isOptional }) => ({
    name: String(name),
    check: checkOf(type),
    isOptional,
    absent: isOptional || AST.isUnknownKeyword(type) ? undefined : MISSING,
  }));
  return (value) => {
    if (!isObject(value)) return wrong;
    const known: Record<string, unknown> = {};
    for (const { name, check, isOptional, absent } of fields) {
      const given = value[name];
      const checked = given === undefined ? absent : check(given);
      if (checked instanceof Fault) return checked.at(`.${name}`);
      if (checked !== undefined || !isOptional) known[name] = checked;
    }
    return known;
  };
}

const tagOf = (ast: AST.AST) =>
  AST.isTypeLiteral(ast) ? ast.propertySignatures.find(({ name }) => name === "type")?.type : undefined;

/** Objects are told apart by their `type`. Any other members are tried in turn. */
function union(members: readonly AST.AST[], wrong: Fault): Check {
  const each = members.map(checkOf);
  const tags = members.flatMap((member) => tagOf(member) ?? []).filter(AST.isLiteral);
  if (tags.length === members.length) {
    const byTag = new Map<unknown, Check | undefined>(tags.map(({ literal }, index) => [literal, each[index]]));
    const unknown = new Fault(` must be ${tags.map(kindOf).join(" or ")}.`);
    return (value) => {
      if (!isObject(value)) return wrong;
      return byTag.get(value.type)?.(value) ?? (value.type === undefined ? MISSING : unknown).at(".type");
    };
  }
  const areLiterals = members.every(AST.isLiteral);
  return (value) => {
    let checked: unknown;
    for (const check of each) {
      checked = check(value);
      if (!(checked instanceof Fault)) return checked;
    }
    return areLiterals ? wrong : checked;
  };
}

function compile(ast: AST.AST): Check {
  const wrong = new Fault(` must be ${kindOf(ast)}.`);
  switch (ast._tag) {
    case "UnknownKeyword":
      return (value) => value;
    case "StringKeyword":
    case "NumberKeyword":
    case "BooleanKeyword": {
      const type = TYPES[ast._tag];
      return (value) => (typeof value === type ? value : wrong);
    }
    case "Literal":
      return (value) => (value === ast.literal ? ast.literal : wrong);
    case "Refinement":
      return refinement(ast);
    case "Union":
      return union(membersOf(ast), wrong);
    case "TypeLiteral":
      if (ast.indexSignatures.length === 0) return struct(ast, wrong);
      break;
    case "TupleType":
      if (ast.elements.length === 0 && ast.rest.length === 1 && ast.rest[0])
        return array(checkOf(ast.rest[0].type), wrong);
  }
  throw new TypeError(`An input's schema cannot hold ${ast}.`);
}

export function checkOf(ast: AST.AST): Check {
  let check = checks.get(ast);
  if (!check) {
    check = compile(ast);
    checks.set(ast, check);
  }
  return check;
}
