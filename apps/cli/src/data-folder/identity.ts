import { randomBytes, randomUUID } from "node:crypto";
import { chmodSync, existsSync, linkSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import type { Settings } from "../settings/definitions.ts";
import { CommandError, messageOf } from "../terminal/failure.ts";

/** The data folder's own admin token, and the name of its machine. */
export interface Identity {
  readonly token: string;
  readonly machine: string;
}

/** The mark of a folder such as /tmp, which must not be made private. */
const STICKY = 0o1000;

function readLine(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8").trim() || undefined;
  } catch {
    return undefined;
  }
}

/** The file's text, which is `first` if this call made it. A link appears whole, so racing processes agree. */
function keep(path: string, first: string): string {
  if (!existsSync(path)) {
    const draft = `${path}.${randomUUID()}`;
    writeFileSync(draft, `${first}\n`, { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  const text = readFileSync(path, "utf8").trim();
  if (text === "") throw new Error(`${path} is empty. Delete it to have it made again.`);
  return text;
}

export const localToken = (dataDir: string): string | undefined => readLine(join(dataDir, "token"));

export const machineName = ({ dataDir, machine }: Settings): string =>
  readLine(join(dataDir, "machine")) ??
  machine ??
  (hostname()
    .replace(/\.local$/, "")
    .replace(/[@/]/g, "-")
    .slice(0, 100) ||
    "machine");

const inFolder = <Result>(dataDir: string, work: () => Result): Effect.Effect<Result, CommandError> =>
  Effect.try({
    try: work,
    catch: (error) => new CommandError({ message: `Cannot use the data folder ${dataDir}: ${messageOf(error)}` }),
  });

export const makePrivate = (dataDir: string): Effect.Effect<void, CommandError> =>
  inFolder(dataDir, () => {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    if (statSync(dataDir).mode & STICKY) throw new Error("everyone shares it. Name a folder inside it.");
    chmodSync(dataDir, 0o700);
  });

/** The name under which this folder's host last reported to a service. A token can give it another than its own. */
export const lastReportedAs = (dataDir: string): string | undefined => readLine(join(dataDir, "reported-as"));

export const reportAs = (dataDir: string, machine: string): Effect.Effect<void, CommandError> =>
  inFolder(dataDir, () => writeFileSync(join(dataDir, "reported-as"), `${machine}\n`));

function keepIdentity(settings: Settings): Identity {
  const machine = keep(join(settings.dataDir, "machine"), machineName(settings));
  if ((settings.machine ?? machine) !== machine) {
    throw new Error(`it belongs to the machine "${machine}", and under another name every project would show twice.`);
  }
  return { machine, token: keep(join(settings.dataDir, "token"), randomBytes(32).toString("base64url")) };
}

/** Makes the data folder, private to its user, with its token and its machine's name. */
export const openDataFolder = (settings: Settings): Effect.Effect<Identity, CommandError> =>
  Effect.andThen(
    makePrivate(settings.dataDir),
    inFolder(settings.dataDir, () => keepIdentity(settings)),
  );
