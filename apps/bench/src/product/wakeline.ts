import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { CallName, Input, Output } from "@wakeline/wire";
import { openSocket, type RelaySocket } from "@wakeline/wire/relay/socket";
import { WebSocket } from "ws";
import { httpClient } from "../run/http.ts";
import { startNode } from "../run/processes.ts";
import type { Run } from "../run/run.ts";

export const MACHINE = "bench";

export type Call = <Name extends CallName>(name: Name, input: Input<Name>) => Promise<Output<Name>>;

interface Address {
  readonly url: string;
  readonly token: string;
}

export function socketTo(run: Run, address: Address): RelaySocket {
  const socket = openSocket({ ...address, WebSocket });
  run.defer(socket.close);
  return socket;
}

export function httpTo(run: Run, { url, token }: Address): Call {
  const send = httpClient(run, url, token);
  return async <Name extends CallName>(name: Name, body: Input<Name>) =>
    (await send<Output<Name>>({ method: "POST", path: `/v1/${name}`, body })).body;
}

/** Starts a command of the built product. A home keeps its data folder from one command to the next. */
export function wakeline(run: Run, home: string, args: readonly string[], machine = MACHINE) {
  const { dist, profile } = run.options;
  const profiling = profile ? ["--cpu-prof", `--cpu-prof-dir=${join(profile, args[0] ?? "")}`] : [];
  const env = {
    WAKELINE_DATA_DIR: join(home, "data"),
    WAKELINE_MACHINE: machine,
    WAKELINE_DESKTOP: "false",
    WAKELINE_OPEN: "false",
  };
  return startNode(run, { args: [...profiling, join(dist, "wakeline.js"), ...args], home, env });
}

interface Serving {
  readonly home?: string;
  readonly args?: readonly string[];
  /** Without it, the embedded database. */
  readonly databaseUrl?: string;
}

/** Starts `up` or `service`, with a socket that has its admin token. */
export async function serve(run: Run, command: "up" | "service", serving: Serving = {}) {
  const { home = run.folder("home"), args = [], databaseUrl } = serving;
  const database = databaseUrl ? ["--database-url", databaseUrl] : [];
  const child = wakeline(run, home, [command, "--port", "0", ...database, ...args]);
  const url = await child.address();
  const token = readFileSync(join(home, "data/token"), "utf8").trim();
  const socket = socketTo(run, { url, token });
  return {
    ...child,
    home,
    url,
    token,
    call: socket.call,
    /** The address with a new token, as another machine would have it. */
    async addressFor(machine: string): Promise<Address> {
      const { secret } = await socket.call("createToken", { name: machine, scope: "machine", machine });
      return { url, token: secret };
    },
    stop() {
      socket.close();
      return child.stop();
    },
  };
}

export type Server = Awaited<ReturnType<typeof serve>>;

/** Starts a host of its own machine, apart from the service. */
export async function startHost(run: Run, service: Server, machine: string, args: readonly string[]) {
  const { url, token } = await service.addressFor(machine);
  const child = wakeline(
    run,
    run.folder("host"),
    ["host", "--relay", url, `--token=${token}`, "--port", "0", ...args],
    machine,
  );
  await child.address();
  return child;
}
