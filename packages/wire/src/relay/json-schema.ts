import type { JsonSchema } from "effect/JsonSchema";

interface Node extends JsonSchema {
  readonly properties?: Record<string, Node>;
  readonly required?: readonly string[];
  readonly anyOf?: readonly Node[];
  readonly not?: Node;
}

function withoutNull(field: Node): Node {
  const [first, ...others] = field.anyOf?.slice(0, -1) ?? [];
  if (!first || field.anyOf?.at(-1)?.type !== "null") return field;
  return others.length === 0 ? first : { anyOf: [first, ...others] };
}

function corrected(_key: string, node: Node | null): Node | null {
  if (node?.not?.type === "null") return { type: "object" };
  if (node?.type !== "object" || !node.properties) return node;
  const fields = Object.entries(node.properties).map(([name, field]) => [
    name,
    node.required?.includes(name) ? field : withoutNull(field),
  ]);
  return { ...node, properties: Object.fromEntries(fields) };
}

/**
 * A copy of a document with Effect's JSON Schemas in it, saying what the server takes. Effect would allow `null` for
 * an optional field, and anything but `null` for an object with no fields.
 */
export const asOnTheWire = <Document>(document: Document): Document => JSON.parse(JSON.stringify(document), corrected);
