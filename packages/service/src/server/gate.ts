import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { isLoopback, RelayError } from "@wakeline/wire";

const refusal = (header: string) =>
  new RelayError({
    reason: "forbidden",
    message: `This ${header} is not allowed. To serve Wakeline under another address, name it with --public-url.`,
  });

/**
 * Keeps other web sites out. A site can point a name of its own at this machine, so Host must be one that the server
 * knows; an IP address cannot be pointed anywhere. Any port will do, so that tunnels work.
 */
export function gate({ bind, publicUrl }: { bind: string; publicUrl: URL | undefined }) {
  const isOurs = (name: string) =>
    isLoopback(name) ||
    name === publicUrl?.hostname ||
    name === bind.toLowerCase() ||
    (!isLoopback(bind) && (name.startsWith("[") || isIP(name) !== 0));

  let last: { host: string; address: URL | null } | undefined;

  return ({ host = "", origin }: Pick<IncomingHttpHeaders, "host" | "origin">): RelayError | undefined => {
    if (last?.host !== host) last = { host, address: URL.parse(`http://${host}`) };
    const { address } = last;
    if (!address || address.username || !isOurs(address.hostname)) return refusal("Host");
    if (origin === undefined || origin === publicUrl?.origin) return undefined;
    // The public name has one origin: its plain HTTP twin is another site.
    const isSameOrigin = origin === address.origin && (address.hostname !== publicUrl?.hostname || address.port !== "");
    return isSameOrigin ? undefined : refusal("Origin");
  };
}
