import type { IncomingMessage, ServerResponse } from "node:http";
import {
  CALLS,
  type Caller,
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
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import { bytesOf } from "../relay/bytes.ts";
import { decode, parseJson } from "./decode.ts";
import { dispatch, errorJson, errorOf, guarded, noSuchCall } from "./dispatch.ts";
import type { Site } from "./site.ts";

interface Exchange {
  readonly site: Site;
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  /** Refuses the request while its answer is still under way. */
  readonly end: (error: RelayError) => void;
}

interface Route {
  readonly method: "GET" | "POST";
  /** The default is JSON. */
  readonly type?: string;
  /** It tells nothing of the store, and a balancer may ask it under any name. */
  readonly anyHost?: boolean;
  readonly answer: (exchange: Exchange) => Effect.Effect<string | Json, RelayError>;
}

const JSON_TYPE = "application/json; charset=utf-8";
const TEXT_TYPE = "text/plain; charset=utf-8";
const fail = (reason: RelayError["reason"], message: string) => Effect.fail(new RelayError({ reason, message }));

const ROUTES: Record<string, Route> = {
  "/healthz": { method: "GET", type: TEXT_TYPE, anyHost: true, answer: () => Effect.succeed("ok\n") },
  "/readyz": {
    method: "GET",
    type: TEXT_TYPE,
    anyHost: true,
    answer: ({ site }) =>
      Effect.flatMap(site.backend.ready, (ready) =>
        ready ? Effect.succeed("ready\n") : fail("unavailable", "The store cannot be reached."),
      ),
  },
  "/metrics": {
    method: "GET",
    type: "text/plain; version=0.0.4; charset=utf-8",
    answer: ({ site, request }) =>
      Effect.andThen(site.credentials.admitScraper(tokenOf(request)), Effect.promise(site.metrics.text)),
  },
  "/v1/openapi.json": {
    method: "GET",
    answer: () =>
      Effect.promise(async () => JSON.stringify((await import("@wakeline/wire/relay/http-api")).openApiDocument())),
  },
  "/v1/signIn": {
    method: "POST",
    answer: (exchange) =>
      bodyOf(exchange, MAX_ANONYMOUS_BYTES).pipe(
        Effect.flatMap((body) => Effect.fromResult(decode(signInRequestSchema, body, "input"))),
        Effect.flatMap(({ code }) => exchange.site.credentials.redeem(code)),
        Effect.map((token) => JSON.stringify({ token })),
      ),
  },
  "/v1/signInCode": {
    method: "POST",
    answer: (exchange) =>
      authorize(exchange, "admin").pipe(
        Effect.andThen(exchange.site.newSignInUrl),
        Effect.map((url) => JSON.stringify({ url })),
      ),
  },
};

function answerCall(name: CallName, exchange: Exchange, caller: Caller, input: unknown) {
  const { site, response, end } = exchange;
  // A hello makes its session a host's, and that must end with the request.
  if (name === "hello") {
    const session = Effect.map(site.backend.connect(caller), (relay) => ({ caller, relay, metrics: site.metrics }));
    return Effect.scoped(Effect.flatMap(session, (own) => dispatch(own, name, input)));
  }
  return Effect.flatMap(site.httpSession(caller), (session) => {
    if (name === "transcriptSaid" || name === "boardSaid") {
      session.holds.add(end);
      response.once("close", () => session.holds.delete(end));
    }
    return dispatch(session, name, input);
  });
}

const callRoute = (name: CallName): Route => ({
  method: "POST",
  answer: (exchange) =>
    Effect.flatMap(authorize(exchange, CALLS[name].scope), (caller) =>
      Effect.flatMap(bodyOf(exchange, MAX_FRAME_BYTES), (input) => answerCall(name, exchange, caller, input)),
    ),
});

const lookUp = (path: string) => (Object.hasOwn(ROUTES, path) ? ROUTES[path] : undefined);

export const SOCKET_PATH = "/v1/socket";

const noUpgrade = () =>
  new RelayError({
    reason: "invalid",
    message: `${SOCKET_PATH} takes a WebSocket. A proxy in front must pass on the Upgrade and Connection headers.`,
  });

export const pathOf = ({ url = "" }: IncomingMessage) => url.split("?", 1)[0] ?? "";

export function handleRequest(site: Site, request: IncomingMessage, response: ServerResponse) {
  const send = (status: number, type: string, answer: string | Json) => {
    const body = typeof answer === "string" ? Buffer.from(answer) : bytesOf(answer);
    response
      .writeHead(status, {
        "content-type": type,
        "content-length": body.length,
        "cache-control": "no-store",
        "x-content-type-options": "nosniff",
      })
      .end(body);
  };
  const refuse = (error: RelayError) => {
    site.refused(error, request);
    if (error.reason === "unauthorized") response.setHeader("www-authenticate", "Bearer");
    send(REASONS[error.reason].status, JSON_TYPE, errorJson(error));
  };

  const path = pathOf(request);
  const name = path.startsWith("/v1/") ? path.slice("/v1/".length) : undefined;
  const route = name !== undefined && isCallName(name) ? callRoute(name) : lookUp(path);
  const page = !route && name === undefined && site.page;
  // The page's files are no secret, and it has to load before it can say that its Origin is refused.
  const refusal = route?.anyHost ? undefined : site.gate(page ? { host: request.headers.host } : request.headers);
  if (refusal) return refuse(refusal);
  if (page) return page(request, response);
  if (!route) return refuse(path === SOCKET_PATH ? noUpgrade() : noSuchCall());
  if (route.method !== (request.method === "HEAD" ? "GET" : request.method)) {
    return refuse(new RelayError({ reason: "invalid", message: `${path} takes ${route.method}.` }));
  }

  const end = (error: RelayError) => {
    if (!response.writableEnded) refuse(error);
    fiber.interruptUnsafe();
  };
  const answer = Effect.suspend(() => route.answer({ site, request, response, end }));
  const fiber = site.fork(guarded(answer, path));
  response.on("close", () => response.writableEnded || fiber.interruptUnsafe());
  fiber.addObserver((exit) => {
    if (response.destroyed || response.writableEnded) return;
    if (Exit.isSuccess(exit)) send(200, route.type ?? JSON_TYPE, exit.value);
    else refuse(errorOf(exit.cause));
  });
}

const tokenOf = ({ headers }: IncomingMessage) => /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];

const authorize = ({ site, request }: Exchange, scope: TokenScope) =>
  Effect.flatMap(
    site.credentials.authenticate(tokenOf(request)),
    (caller): Effect.Effect<Caller, RelayError> => scopeRefusal(caller, scope) ?? Effect.succeed(caller),
  );

/** An empty body stands for `{}`. */
const bodyOf = ({ request }: Exchange, limit: number) =>
  Effect.callback<unknown, RelayError>((resume) => {
    const refuse = () => resume(fail("too-large", `The body may be at most ${limit} bytes.`));
    if (Number(request.headers["content-length"]) > limit) return refuse();
    const chunks: Buffer[] = [];
    let bytes = 0;
    const parse = () =>
      resume(bytes === 0 ? Effect.succeed({}) : Effect.fromResult(parseJson(Buffer.concat(chunks.splice(0)))));
    const collect = (chunk: Buffer) => {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes <= limit) return;
      request.off("data", collect).off("end", parse);
      refuse();
    };
    request.on("data", collect).on("end", parse);
  });
