import * as HttpApi from "effect/http-api/HttpApi";
import * as HttpApiEndpoint from "effect/http-api/HttpApiEndpoint";
import * as HttpApiGroup from "effect/http-api/HttpApiGroup";
import * as HttpApiMiddleware from "effect/http-api/HttpApiMiddleware";
import * as HttpApiSchema from "effect/http-api/HttpApiSchema";
import * as HttpApiSecurity from "effect/http-api/HttpApiSecurity";
import * as OpenApi from "effect/http-api/OpenApi";
import * as Schema from "effect/Schema";
import { PROTOCOL } from "../limits.ts";
import { CALLS } from "./calls.ts";
import { REASONS, relayErrorSchema } from "./errors.ts";
import { asOnTheWire } from "./json-schema.ts";
import { signInAnswerSchema, signInLinkSchema, signInRequestSchema } from "./sign-in.ts";
import type { TokenScope } from "./tokens.ts";

// OpenAPI tools match the scheme in lower case.
const bearer = HttpApiSecurity.http({ scheme: "bearer" });

class Token extends HttpApiMiddleware.Service<Token>()("Token", { security: { bearer } }) {}

const described = (about: string, scope?: TokenScope) =>
  OpenApi.annotations({ description: scope ? `${about} Needs the \`${scope}\` scope.` : about });

const text = Schema.String.pipe(HttpApiSchema.asText());

const calls = Object.entries(CALLS).reduce<HttpApiGroup.HttpApiGroup<"calls", HttpApiEndpoint.Constraint, true>>(
  (group, [name, { about, scope, input, output }]) =>
    group.add(
      HttpApiEndpoint.post(name, `/v1/${name}`, { payload: input, success: output })
        .middleware(Token)
        .annotateMerge(described(about, scope)),
    ),
  HttpApiGroup.make("calls", { topLevel: true }) as never,
);

const server = HttpApiGroup.make("server", { topLevel: true }).add(
  HttpApiEndpoint.post("signIn", "/v1/signIn", {
    payload: signInRequestSchema,
    success: signInAnswerSchema,
  }).annotateMerge(described("Trades a sign-in link's code, once, for a token with the `view` scope.")),
  HttpApiEndpoint.post("signInCode", "/v1/signInCode", { success: signInLinkSchema })
    .middleware(Token)
    .annotateMerge(described("Makes a sign-in link.", "admin")),
  HttpApiEndpoint.get("health", "/healthz", { success: text }).annotateMerge(described("The process is serving.")),
  HttpApiEndpoint.get("ready", "/readyz", { success: text }).annotateMerge(
    described("The database, or the remote relay, answers."),
  ),
  HttpApiEndpoint.get("metrics", "/metrics", { success: text })
    .middleware(Token)
    .annotateMerge(described("Metrics in Prometheus's text format.", "read")),
);

export const WakelineApi = HttpApi.make("Wakeline")
  .add(calls)
  .add(server)
  .annotate(HttpApi.AdditionalSchemas, [relayErrorSchema])
  .annotateMerge(OpenApi.annotations({ title: "Wakeline", version: String(PROTOCOL) }));

const statuses = Object.entries(REASONS).map(([reason, { status }]) => `${status} \`${reason}\``);

/** Every route fails with a `RelayError` whose status varies, and `HttpApi` cannot declare a default response. */
export function openApiDocument(): OpenApi.OpenAPISpec {
  const document = asOnTheWire(OpenApi.fromApi(WakelineApi));
  const refusal = { $ref: "#/components/responses/Refusal" };
  for (const operation of Object.values(document.paths).flatMap(Object.values)) {
    operation.responses = { 200: operation.responses[200], default: refusal };
  }
  const content = { "application/json": { schema: { $ref: "#/components/schemas/RelayError" } } };
  const responses = { Refusal: { description: `The status follows the reason: ${statuses.join(", ")}.`, content } };
  Object.assign(document.components, { responses });
  return document;
}
