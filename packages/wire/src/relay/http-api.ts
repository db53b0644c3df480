import * as HttpApi from "@effect/platform/HttpApi";
import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint";
import * as HttpApiGroup from "@effect/platform/HttpApiGroup";
import * as HttpApiMiddleware from "@effect/platform/HttpApiMiddleware";
import * as HttpApiSchema from "@effect/platform/HttpApiSchema";
import * as HttpApiSecurity from "@effect/platform/HttpApiSecurity";
import * as OpenApi from "@effect/platform/OpenApi";
import type * as Schema from "effect/Schema";
import { PROTOCOL } from "../limits.ts";
import { CALLS } from "./calls.ts";
import { REASONS, relayErrorSchema } from "./errors.ts";
import { signInAnswerSchema, signInLinkSchema, signInRequestSchema } from "./sign-in.ts";
import type { TokenScope } from "./tokens.ts";

class Token extends HttpApiMiddleware.Tag<Token>()("Token", { security: { bearer: HttpApiSecurity.bearer } }) {}

const described = (about: string, scope?: TokenScope) =>
  OpenApi.annotations({ description: scope ? `${about} Needs the \`${scope}\` scope.` : about });

const calls = Object.entries(CALLS).reduce(
  (group, [name, { about, scope, input, output }]) =>
    group.add(
      HttpApiEndpoint.post(name, `/v1/${name}`)
        .setPayload<Schema.Schema.AnyNoContext>(input)
        .addSuccess<Schema.Schema.AnyNoContext>(output)
        .middleware(Token)
        .annotateContext(described(about, scope)),
    ),
  HttpApiGroup.make("calls", { topLevel: true }) as HttpApiGroup.HttpApiGroup<
    "calls",
    HttpApiEndpoint.HttpApiEndpoint.Any,
    never,
    never,
    true
  >,
);

const server = HttpApiGroup.make("server", { topLevel: true })
  .add(
    HttpApiEndpoint.post("signIn", "/v1/signIn")
      .setPayload(signInRequestSchema)
      .addSuccess(signInAnswerSchema)
      .annotateContext(described("Trades a sign-in link's code, once, for a token with the `view` scope.")),
  )
  .add(
    HttpApiEndpoint.post("signInCode", "/v1/signInCode")
      .addSuccess(signInLinkSchema)
      .middleware(Token)
      .annotateContext(described("Makes a sign-in link.", "admin")),
  )
  .add(
    HttpApiEndpoint.get("health", "/healthz")
      .addSuccess(HttpApiSchema.Text())
      .annotateContext(described("The process is serving.")),
  )
  .add(
    HttpApiEndpoint.get("ready", "/readyz")
      .addSuccess(HttpApiSchema.Text())
      .annotateContext(described("The database, or the remote relay, answers.")),
  )
  .add(
    HttpApiEndpoint.get("metrics", "/metrics")
      .addSuccess(HttpApiSchema.Text())
      .middleware(Token)
      .annotateContext(described("Metrics in Prometheus's text format.", "read")),
  );

export const WakelineApi = HttpApi.make("Wakeline")
  .add(calls)
  .add(server)
  .annotate(HttpApi.AdditionalSchemas, [relayErrorSchema])
  .annotateContext(OpenApi.annotations({ title: "Wakeline", version: String(PROTOCOL) }));

const statuses = Object.entries(REASONS).map(([reason, { status }]) => `${status} \`${reason}\``);

/** Every route fails with a `RelayError`, which replaces the decoding error that `HttpApi` adds by itself. */
export function openApiDocument(): OpenApi.OpenAPISpec {
  const document = structuredClone(OpenApi.fromApi(WakelineApi));
  const refusal = { $ref: "#/components/responses/Refusal" };
  for (const operation of Object.values(document.paths).flatMap(Object.values)) {
    operation.responses = { 200: operation.responses[200], default: refusal };
  }
  const { HttpApiDecodeError, Issue, PropertyKey, ...schemas } = document.components.schemas;
  const content = { "application/json": { schema: { $ref: "#/components/schemas/RelayError" } } };
  const responses = { Refusal: { description: `The status follows the reason: ${statuses.join(", ")}.`, content } };
  Object.assign(document.components, { schemas, responses });
  return document;
}
