import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import * as JsonSchema from "effect/JsonSchema";
import * as Schema from "effect/Schema";
import * as wire from "../../index.ts";
import { openApiDocument } from "../../relay/http-api.ts";
import { asOnTheWire } from "../../relay/json-schema.ts";
import { CALL_EXAMPLES, FRAME_EXAMPLES } from "./examples.ts";

export const GOLDENS_FOLDER = fileURLToPath(new URL("../../../../../goldens", import.meta.url));

/** Each example's file, with the schema that must decode it. */
export const EXAMPLES = [
  ...Object.entries(CALL_EXAMPLES).flatMap(([name, [input, output]]) => [
    { path: `examples/${name}.input.json`, schema: wire.CALLS[name].input, value: input },
    { path: `examples/${name}.output.json`, schema: wire.CALLS[name].output, value: output },
  ]),
  { path: "examples/clientFrame.json", schema: wire.clientFrameSchema, value: FRAME_EXAMPLES.client },
  { path: "examples/serverFrame.json", schema: wire.serverFrameSchema, value: FRAME_EXAMPLES.server },
];

function jsonSchemaOf(source) {
  const { schema, definitions } = Schema.toJsonSchemaDocument(source, { onExcessProperty: "error" });
  return asOnTheWire({ $schema: JsonSchema.META_SCHEMA_URI_DRAFT_2020_12, $defs: definitions, ...schema });
}

/** What the folder should hold, by path. */
export function currentGoldens(): Map<string, string> {
  const documents = [
    ["openapi.json", openApiDocument()],
    ...Object.entries(wire)
      .filter(([, value]) => Schema.isSchema(value))
      .map(([name, schema]) => [
        `schemas/${name}.json`,
        jsonSchemaOf(schema === wire.RelayError ? wire.relayErrorSchema : schema),
      ]),
    ...EXAMPLES.map(({ path, value }) => [path, value]),
  ];
  return new Map(documents.map(([path, document]) => [path, `${JSON.stringify(document, null, 2)}\n`]));
}

export function recordedGoldens(): Map<string, string> {
  const files = readdirSync(GOLDENS_FOLDER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => join(entry.parentPath, entry.name));
  // Git may check text out with CRLF.
  const read = (file) => readFileSync(file, "utf8").replaceAll("\r\n", "\n");
  return new Map(files.map((file) => [relative(GOLDENS_FOLDER, file).replaceAll(sep, "/"), read(file)]));
}
