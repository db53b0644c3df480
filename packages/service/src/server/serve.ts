import { createServer, IncomingMessage, type Server, STATUS_CODES } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import { ANONYMOUS_MS, MAX_CONNECTIONS, MAX_FRAME_BYTES, REASONS, RelayError } from "@wakeline/wire";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import type * as Scope from "effect/Scope";
import { WebSocketServer } from "ws";
import type { Backend } from "./backend.ts";
import { type LocalAccess, makeCredentials } from "./credentials.ts";
import { errorJson, noSuchCall } from "./dispatch.ts";
import { gate } from "./gate.ts";
import { makeHttpSessions } from "./http-sessions.ts";
import { makeMetrics } from "./metrics.ts";
import { handleRequest, pathOf, SOCKET_PATH } from "./routes.ts";
import type { Page, Site } from "./site.ts";
import { handleSocket } from "./socket.ts";

export type { Backend };

export class ListenError extends Data.TaggedError("ListenError")<{
  /** The system's error code, such as `EADDRINUSE`. */
  readonly code: string | undefined;
  readonly message: string;
}> {}

export interface ServeOptions {
  /** The default is 127.0.0.1. */
  readonly bind?: string;
  /** 0 takes a free one. */
  readonly port: number;
  /** Where people reach the server through a proxy. */
  readonly publicUrl?: string;
  readonly backend: Backend;
  readonly page?: Page;
  readonly local: LocalAccess;
}

/** Longer than proxies keep an idle connection, so that they never send on one that is closing. */
const KEEP_ALIVE_MS = 65_000;

/** Node takes any `Upgrade` header for a socket, and Java's client offers HTTP/2 that way with every request. */
class Request extends IncomingMessage {
  get upgrade() {
    return this.headers.upgrade?.toLowerCase() === "websocket";
  }
  set upgrade(_) {}
}

/** Serves a backend until the scope closes. `url` is where it listens; `signInUrl` is under the public URL, if any. */
export const serve = ({
  bind = "127.0.0.1",
  port,
  publicUrl: publicText,
  backend,
  page,
  local,
}: ServeOptions): Effect.Effect<{ url: string; signInUrl: string }, ListenError, Scope.Scope> =>
  Effect.gen(function* () {
    const publicUrl = publicText === undefined ? undefined : yield* publicUrlOf(publicText);
    const server = createServer({
      IncomingMessage: Request,
      headersTimeout: ANONYMOUS_MS,
      connectionsCheckingInterval: ANONYMOUS_MS / 2,
      keepAliveTimeout: KEEP_ALIVE_MS,
    });
    const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
    const connections = new Set<Duplex>();

    // Finalizers run last first: stop listening, end the requests, and then drop the connections.
    yield* Effect.addFinalizer(() =>
      Effect.callback<void>(
        (resume) =>
          void setImmediate(() => {
            for (const connection of connections) connection.destroy();
            resume(Effect.void);
          }),
      ),
    );
    const run = yield* FiberSet.makeRuntime<never, unknown, RelayError>();
    yield* Effect.addFinalizer(() =>
      Effect.sync(() => {
        server.close();
        sockets.close();
        for (const socket of sockets.clients) socket.close(1001, "the server is stopping");
      }),
    );

    let url = "";
    const credentials = makeCredentials(local, backend);
    const metrics = makeMetrics({ connections: () => connections.size, sockets: () => sockets.clients.size });
    const site: Site = {
      backend,
      credentials,
      metrics,
      page,
      gate: gate({ bind, publicUrl }),
      httpSession: makeHttpSessions({ backend, metrics, fork: run }),
      newSignInUrl: Effect.map(credentials.newCode, (code) => `${publicUrl?.origin ?? url}/#code=${code}`),
      refused({ reason, message }, { socket }) {
        metrics.refused(reason);
        // Other messages may name an agent or a log.
        const isOfAccess = reason === "unauthorized" || reason === "forbidden";
        const log = isOfAccess
          ? Effect.logInfo(`A request was refused: ${message}`)
          : Effect.logDebug("A request was refused");
        run(Effect.annotateLogs(log, { reason, from: socket.remoteAddress }));
      },
      fork: run,
    };

    server.on("connection", (connection) => {
      if (connections.size < MAX_CONNECTIONS) {
        connections.add(connection.once("close", () => connections.delete(connection)));
      } else {
        metrics.refused("busy");
        const message = `The server has its limit of ${MAX_CONNECTIONS} connections.`;
        turnAway(connection, new RelayError({ reason: "busy", message }));
      }
    });
    server.on("request", (request, response) => handleRequest(site, request, response));
    server.on("upgrade", (request: IncomingMessage, connection, head) => {
      const refusal = site.gate(request.headers) ?? (pathOf(request) === SOCKET_PATH ? undefined : noSuchCall());
      if (refusal) {
        site.refused(refusal, request);
        turnAway(connection, refusal);
      } else sockets.handleUpgrade(request, connection, head, (socket) => handleSocket(site, socket, request));
    });

    url = urlOf(yield* listen(server, { bind, port }));
    // Such as running out of file descriptors: the server goes on with the connections that it has.
    server.on("error", ({ code }: NodeJS.ErrnoException) =>
      run(Effect.annotateLogs(Effect.logWarning("A connection could not be accepted"), { code })),
    );
    return { url, signInUrl: yield* site.newSignInUrl };
  });

function publicUrlOf(text: string): Effect.Effect<URL, ListenError> {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return Effect.succeed(url);
  const message = "--public-url must be an http(s) address with no path, such as https://wakeline.example.com.";
  return Effect.fail(new ListenError({ code: undefined, message }));
}

const listen = (server: Server, { bind, port }: { bind: string; port: number }) =>
  Effect.callback<AddressInfo, ListenError>((resume) => {
    const fail = ({ code, message: cause }: NodeJS.ErrnoException) => {
      const message =
        code === "EADDRINUSE"
          ? `Port ${port} is already in use on ${bind}. Choose another with --port.`
          : `Cannot listen on ${bind}, port ${port}: ${cause}`;
      resume(Effect.fail(new ListenError({ code, message })));
    };
    try {
      // The backlog lets thousands of clients come back at once after a restart.
      server.once("error", fail).listen({ host: bind, port, backlog: 4096 }, () => {
        resume(Effect.succeed(server.off("error", fail).address() as AddressInfo));
      });
    } catch (error) {
      fail(error as Error);
    }
  }).pipe(Effect.uninterruptible);

function urlOf({ address, port }: AddressInfo): string {
  const host = address === "0.0.0.0" || address === "::" ? "127.0.0.1" : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** An HTTP refusal on a connection that has no response object. */
function turnAway(connection: Duplex, error: RelayError): void {
  const { status } = REASONS[error.reason];
  const body = errorJson(error);
  const headers = ["connection: close", "content-type: application/json", `content-length: ${Buffer.byteLength(body)}`];
  connection.on("error", () => connection.destroy());
  connection.end([`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, ...headers, "", body].join("\r\n"), () =>
    connection.destroy(),
  );
}
