import { type AnyNode, type CallExpression, parse } from "acorn";
import { ancestor } from "acorn-walk";

/** A tool call that a code-mode script is sure to make, unless it fails first. */
export interface Step {
  readonly tool: string;
  /** A part that the script computes is given as `${its source}`. */
  readonly input: unknown;
}

/** A call under one of these may run many times or never. */
const UNSURE = /Function|^(?:If|For|While|DoWhile|Switch|Conditional|Logical|Catch|Class)/;

/** Names and nesting can repeat a text many times. A script that does so this much is shown as it is. */
const MAX_GROWTH = 8;

interface Scope {
  readonly source: string;
  readonly texts: Map<string, string>;
  room: number;
}

export const isComputed = (text: string): boolean => text.startsWith("${") && text.endsWith("}");

/** Reads a script without running any of it. */
export function stepsOf(source: string): Step[] {
  const steps: Step[] = [];
  const scope: Scope = { source, texts: new Map(), room: MAX_GROWTH * source.length };
  try {
    ancestor(parse(source, { ecmaVersion: "latest", sourceType: "module", allowReturnOutsideFunction: true }), {
      VariableDeclaration({ kind, declarations }, _, above) {
        if (kind !== "const" || above.length > 2) return;
        for (const { id, init } of declarations) {
          const value = init && literalOf(init, scope);
          if (id.type === "Identifier" && typeof value === "string" && !isComputed(value))
            scope.texts.set(id.name, value);
        }
      },
      CallExpression(node, _, above) {
        const tool = toolOf(node);
        if (tool === undefined || above.some(({ type }) => UNSURE.test(type))) return;
        const [input] = node.arguments;
        steps.push({ tool, input: input && literalOf(input, scope) });
      },
    });
  } catch {
    // Codex reports a script that does not parse in the call's output.
    return [];
  }
  return scope.room < 0 ? [] : steps;
}

function toolOf({ callee }: CallExpression): string | undefined {
  if (callee.type !== "MemberExpression" || callee.computed) return undefined;
  const { object, property } = callee;
  return object.type === "Identifier" && object.name === "tools" && property.type === "Identifier"
    ? property.name
    : undefined;
}

function literalOf(node: AnyNode, scope: Scope): unknown {
  if (node.type === "Literal" && !node.regex && !node.bigint) return node.value;
  if (node.type === "TemplateLiteral" && node.expressions.length === 0) return node.quasis[0]?.value.cooked;
  if (node.type === "ArrayExpression") return node.elements.map((element) => element && literalOf(element, scope));
  if (node.type === "ObjectExpression")
    return Object.fromEntries(node.properties.map((field) => fieldOf(field, scope)));
  const named = node.type === "Identifier" ? scope.texts.get(node.name) : undefined;
  const text = named ?? `\${${scope.source.slice(node.start, node.end)}}`;
  scope.room -= text.length;
  return text;
}

function fieldOf(field: AnyNode, scope: Scope): [string, unknown] {
  if (field.type !== "Property" || field.computed) return ["…", literalOf(field, scope)];
  return [
    field.key.type === "Identifier" ? field.key.name : String(literalOf(field.key, scope)),
    literalOf(field.value, scope),
  ];
}
