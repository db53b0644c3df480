import { Agent, type IncomingHttpHeaders, request } from "node:http";
import type { Run } from "./run.ts";

interface Sent {
  readonly method: string;
  readonly path: string;
  readonly body?: unknown;
}

interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly text: string;
}

/** JSON over kept-alive connections with no compression: the one HTTP client of the product and its peers. */
export function httpClient(run: Run, url: string, token?: string) {
  const agent = new Agent({ keepAlive: true });
  run.defer(() => agent.destroy());
  const { hostname, port } = new URL(url);
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };

  const exchange = (sent: Sent): Promise<Answer> =>
    new Promise((resolve, reject) => {
      const outgoing = request({ hostname, port, method: sent.method, path: sent.path, headers, agent }, (response) => {
        const chunks: Buffer[] = [];
        response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
        response.on("end", () =>
          resolve({
            status: response.statusCode ?? 0,
            headers: response.headers,
            text: Buffer.concat(chunks).toString(),
          }),
        );
      });
      // A server may close an idle connection just as it is used again.
      outgoing.on("error", (error) => (outgoing.reusedSocket ? resolve(exchange(sent)) : reject(error)));
      outgoing.end(sent.body === undefined ? undefined : JSON.stringify(sent.body));
    });

  return async <Body>(sent: Sent): Promise<{ headers: IncomingHttpHeaders; body: Body }> => {
    const answer = await exchange(sent);
    if (answer.status >= 300) throw new Error(`${sent.method} ${sent.path}: ${answer.status} ${answer.text}`);
    return { headers: answer.headers, body: JSON.parse(answer.text || "null") };
  };
}
