import type { IncomingMessage, ServerResponse } from "node:http";
import {
  CALLS,
  type CallName,
  isCallName,
  type Json,
  MAX_ANONYMOUS_BYTES,
  MAX_FRAME_BYTES,
  REASONS,
  RelayError,
  scopeRefusal,
  signInRequestSchema,
  type TokenScope,
} from "@wakeline/wire";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as FiberId from "effect/FiberId";
import { unauthorized } from "./credentials.ts";
import { decode, parseJson } from "./decode.ts";
import { dispatch, errorJson, errorOf, guarded, noSuchCall } from "./dispatch.ts";
import type { Site } from "./site.ts";

interface Route {
  readonly method: "GET" | "POST";
  /** The default is JSON. */
  readonly type?: string;
  readonly answer: (site: Site, request: IncomingMessage) => Effect.Effect<Json, RelayError>;
}

const JSON_TYPE = "application/json; charset=utf-8";
const TEXT_TYPE = "text/plain; charset=utf-8";
const fail = (reason: RelayError["reason"], message: string) => Effect.fail(new RelayError({ reason, message }));

const ROUTES: Record<string, Route> = {
  "/healthz": { method: "GET", type: TEXT_TYPE, answer: () => Effect.succeed("ok\n") },
  "/readyz": {
    method: "GET",
    type: TEXT_TYPE,
    answer: ({ backend }) =>
      Effect.flatMap(backend.ready, (ready) =>
        ready ? Effect.succeed("ready\n") : fail("unavailable", "The store cannot be reached."),
      ),
  },
  "/metrics": {
    method: "GET",
    type: "text/plain; version=0.0.4; charset=utf-8",
    answer: (site, request) => Effect.andThen(authorize(site, request, "read"), Effect.promise(site.metrics.text)),
  },
  "/v1/openapi.json": {
    method: "GET",
    answer: () =>
      Effect.promise(async () => JSON.stringify((await import("@wakeline/wire/relay/http-api")).openApiDocument())),
  },
  "/v1/signIn": {
    method: "POST",
    answer: ({ credentials }, request) =>
      bodyOf(request, MAX_ANONYMOUS_BYTES).pipe(
        Effect.flatMap((body) => decode(signInRequestSchema, body, "input")),
        Effect.flatMap(({ code }) => credentials.redeem(code)),
        Effect.map((token) => JSON.stringify({ token })),
      ),
  },
  "/v1/signInCode": {
    method: "POST",
    answer: (site, request) =>
      authorize(site, request, "admin").pipe(
        Effect.andThen(site.newSignInUrl),
        Effect.map((url) => JSON.stringify({ url })),
      ),
  },
};

const callRoute = (name: CallName): Route => ({
  method: "POST",
  answer: (site, request) =>
    Effect.gen(function* () {
      const caller = yield* authorize(site, request, CALLS[name].scope);
      const input = yield* bodyOf(request, MAX_FRAME_BYTES);
      const session = { caller, relay: yield* site.backend.connect(caller), metrics: site.metrics };
      const answer = dispatch(session, name, input);
      if (caller.tokenId === undefined || (name !== "transcriptSaid" && name !== "boardSaid")) return yield* answer;
      const revoked = yield* Deferred.make<never, RelayError>();
      const revoke = () => Deferred.unsafeDone(revoked, Exit.fail(unauthorized("The token was revoked.")));
      yield* site.backend.onRevoked(caller.tokenId, revoke);
      return yield* Effect.raceFirst(answer, revoked);
    }).pipe(Effect.scoped),
});

export const pathOf = ({ url = "" }: IncomingMessage) => url.split("?", 1)[0] ?? "";

export function handleRequest(site: Site, request: IncomingMessage, response: ServerResponse) {
  const send = (status: number, type: string, body: Json) =>
    void response
      .writeHead(status, {
        "content-type": type,
        "content-length": Buffer.byteLength(body),
        "cache-control": "no-store",
        "x-content-type-options": "nosniff",
      })
      .end(body);
  const refuse = (error: RelayError) => {
    site.refused(error, request);
    if (error.reason === "unauthorized") response.setHeader("www-authenticate", "Bearer");
    send(REASONS[error.reason].status, JSON_TYPE, errorJson(error));
  };

  const refusal = site.gate(request.headers);
  if (refusal) return refuse(refusal);
  const path = pathOf(request);
  const name = path.startsWith("/v1/") ? path.slice("/v1/".length) : undefined;
  const route = name !== undefined && isCallName(name) ? callRoute(name) : path.startsWith("/") && ROUTES[path];
  if (!route) return site.page && name === undefined ? site.page(request, response) : refuse(noSuchCall());
  if (route.method !== (request.method === "HEAD" ? "GET" : request.method)) {
    return refuse(new RelayError({ reason: "invalid", message: `${path} takes ${route.method}.` }));
  }

  const fiber = site.fork(
    guarded(
      Effect.suspend(() => route.answer(site, request)),
      path,
    ),
  );
  response.once("close", () => response.writableEnded || fiber.unsafeInterruptAsFork(FiberId.none));
  fiber.addObserver((exit) => {
    if (response.destroyed) return;
    if (Exit.isSuccess(exit)) send(200, route.type ?? JSON_TYPE, exit.value);
    else refuse(errorOf(exit.cause));
  });
}

const authorize = ({ credentials }: Site, { headers }: IncomingMessage, scope: TokenScope) =>
  Effect.tap(
    credentials.authenticate(/^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1]),
    (caller) => scopeRefusal(caller, scope) ?? Effect.void,
  );

/** An empty body stands for `{}`. */
const bodyOf = (request: IncomingMessage, limit: number) =>
  Effect.async<unknown, RelayError>((resume) => {
    const refuse = () => resume(fail("too-large", `The body may be at most ${limit} bytes.`));
    if (Number(request.headers["content-length"]) > limit) return refuse();
    const chunks: Buffer[] = [];
    let bytes = 0;
    const parse = () => resume(bytes === 0 ? Effect.succeed({}) : parseJson(Buffer.concat(chunks.splice(0))));
    const collect = (chunk: Buffer) => {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes <= limit) return;
      request.off("data", collect).off("end", parse);
      refuse();
    };
    request.on("data", collect).on("end", parse);
  });
