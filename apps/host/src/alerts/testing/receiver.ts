import { EventEmitter, once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Received {
  readonly url: URL;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

/** A loopback stand-in for a webhook. `answer` gets each response with the number of requests so far. */
export async function startReceiver(answer = (response: ServerResponse, _count: number): unknown => response.end()) {
  const requests: Received[] = [];
  const arrivals = new EventEmitter();
  const server = createServer(async (request, response) => {
    requests.push({ url: new URL(request.url ?? "", url), headers: request.headers, body: await text(request) });
    answer(response, requests.length);
    arrivals.emit("request");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** The first request that passes the test, past or future. */
  async function received(test: (request: Received) => boolean = () => true): Promise<Received> {
    for (;;) {
      const found = requests.find(test);
      if (found) return found;
      await once(arrivals, "request");
    }
  }
  return { url, requests, received, close: () => server.close().closeAllConnections() };
}
