import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

interface Line {
  readonly ends: readonly [Socket, Socket];
  /** What has arrived while the line is stalled, its end included. */
  held: (() => void)[] | undefined;
}

export type Proxy = Awaited<ReturnType<typeof startProxy>>;

/** A loopback TCP proxy that can misbehave. `target` gives the port for each new connection. */
export async function startProxy(target: () => number | undefined) {
  const lines = new Set<Line>();
  const destroy = (line: Line) => {
    for (const end of line.ends) end.destroy();
    lines.delete(line);
  };

  const server = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
    const port = target();
    if (port === undefined) return client.destroy();
    const upstream = connect({ port, host: "127.0.0.1", noDelay: true, allowHalfOpen: true });
    const line: Line = { ends: [client, upstream], held: undefined };
    lines.add(line);
    const pass = (step: () => void) => (line.held ? line.held.push(step) : step());
    const carry = (from: Socket, to: Socket) => {
      from.on("data", (chunk) => pass(() => to.write(chunk)));
      from.on("end", () => pass(() => to.end()));
      from.on("error", () => pass(() => destroy(line)));
      from.on("close", () => to.destroyed && lines.delete(line));
    };
    carry(client, upstream);
    carry(upstream, client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  const cut = () => {
    for (const line of lines) if (!line.held) destroy(line);
  };

  /** The open connections go silent, and neither end is told. New ones work. Returns what lets the old ones go on. */
  function stall() {
    const stalled = [...lines].filter(({ held }) => !held);
    for (const line of stalled) line.held = [];
    return () => {
      for (const line of stalled) {
        const { held = [] } = line;
        line.held = undefined;
        for (const step of held) step();
      }
    };
  }

  function close() {
    server.close();
    for (const line of lines) destroy(line);
  }

  return { port, url: `http://127.0.0.1:${port}`, cut, stall, close };
}

/** For a server that cannot choose its own. */
export async function freePort(): Promise<number> {
  const { port, close } = await startProxy(() => undefined);
  close();
  return port;
}
