import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readdir, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

// The lock is a listening socket, because the system closes that the moment its process dies.

const PREFIX = "lock-";

type Release = () => Promise<void>;

async function listenAt(address: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(address);
  await once(server, "listening");
  return server.unref();
}

const close = (server: Server) => new Promise<void>((resolve) => server.close(() => resolve()));

const isHeld = (address: string) =>
  new Promise<boolean>((resolve) => {
    const socket = connect(address, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on("error", ({ code }: NodeJS.ErrnoException) => resolve(code !== "ECONNREFUSED" && code !== "ENOENT"));
  });

/** Each contender listens under a name of its own before it looks for others, so two can never both win. */
async function lockWithSocket(folder: string): Promise<Release | undefined> {
  // A socket's address holds about 100 bytes, so the folder is reached through a short link.
  const scratch = await mkdtemp(join(tmpdir(), "wl-"));
  try {
    const link = join(scratch, "d");
    await symlink(folder, link);
    const own = PREFIX + randomBytes(4).toString("hex");
    const server = await listenAt(join(link, own));
    const release = () => close(server).then(() => rm(join(folder, own), { force: true }));
    for (const name of await readdir(folder)) {
      if (!name.startsWith(PREFIX) || name === own) continue;
      if (await isHeld(join(link, name))) return await release().then(() => undefined);
      await rm(join(folder, name), { force: true });
    }
    return release;
  } finally {
    await rm(scratch, { recursive: true });
  }
}

async function lockWithPipe(folder: string): Promise<Release | undefined> {
  const name = createHash("sha256").update(folder.toLowerCase()).digest("hex");
  try {
    const server = await listenAt(`\\\\.\\pipe\\wakeline-${name}`);
    return () => close(server);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return undefined;
    throw error;
  }
}

/** Gives the way to release the lock, or nothing if another process holds it. */
export async function lockFolder(folder: string): Promise<Release | undefined> {
  return (process.platform === "win32" ? lockWithPipe : lockWithSocket)(await realpath(folder));
}
