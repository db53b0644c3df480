import { Agent, type IncomingHttpHeaders, request } from "node:http";
import type { Run } from "./run.ts";

interface Sent {
  readonly method: string;
  readonly path: string;
  readonly body?: unknown;
}

/** JSON over kept-alive connections with no compression: the one HTTP client of the product and its peers. */
export function httpClient(run: Run, url: string, token?: string) {
  const agent = new Agent({ keepAlive: true });
  run.defer(() => agent.destroy());
  const { hostname, port } = new URL(url);
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };

  return async <Body>({ method, path, body }: Sent): Promise<{ headers: IncomingHttpHeaders; body: Body }> => {
    const answer = await new Promise<{ status: number; headers: IncomingHttpHeaders; text: string }>(
      (resolve, reject) => {
        request({ hostname, port, method, path, headers, agent }, (response) => {
          const chunks: Buffer[] = [];
          response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
          response.on("end", () =>
            resolve({
              status: response.statusCode ?? 0,
              headers: response.headers,
              text: Buffer.concat(chunks).toString(),
            }),
          );
        })
          .on("error", reject)
          .end(body === undefined ? undefined : JSON.stringify(body));
      },
    );
    if (answer.status >= 300) {
      throw Object.assign(new Error(`${method} ${path}: ${answer.status} ${answer.text}`), { status: answer.status });
    }
    return { headers: answer.headers, body: JSON.parse(answer.text || "null") };
  };
}
