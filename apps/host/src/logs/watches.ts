import { type FSWatcher, statfsSync, watch } from "node:fs";
import { sep } from "node:path";
import { codeOf } from "./discovery.ts";

const OUT_OF_WATCHES: readonly unknown[] = ["ENOSPC", "EMFILE", "ENFILE"];
/** Linux's numbers for ext4, XFS, Btrfs, F2FS, ZFS, tmpfs and overlayfs. Network and shared folders are none of them. */
const LOCAL_DISKS = [0xef53, 0x58465342, 0x9123683e, 0xf2f52010, 0x2fc12fc1, 0x01021994, 0x794c7630];

export interface Change {
  /** Under the watched path. The system gives none when it has lost track. */
  readonly name: string | undefined;
  /** Something was made, removed or moved, rather than written. */
  readonly renamed: boolean;
}

/** The system's file watches that a host holds. */
export class Watches {
  readonly #watchers = new Map<string, FSWatcher>();
  #exhausted = false;
  #closed = false;
  #local = process.platform === "linux";
  #heard = false;
  readonly #warn: (message: string) => void;

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  /** The system has no more watches to give, so changes must be looked for. */
  get exhausted(): boolean {
    return this.#exhausted;
  }

  /** Nothing has changed since `listen`, and the watches would have said so: they are all on local disks. */
  get calm(): boolean {
    return this.#local && !this.#exhausted && !this.#heard;
  }

  listen(): void {
    this.#heard = false;
  }

  has(path: string): boolean {
    return this.#watchers.has(path);
  }

  /** A path that is missing or cannot be read gets no watch. */
  add(path: string, onChange: (change: Change) => void, recursive = false): void {
    if (this.#closed || this.has(path)) return;
    try {
      const watcher = watch(path, { recursive }, (kind, name) => {
        this.#heard = true;
        onChange({ name: name?.replaceAll(sep, "/"), renamed: kind === "rename" });
      });
      watcher.on("error", () => {
        this.remove(path);
        onChange({ name: undefined, renamed: true });
      });
      this.#watchers.set(path, watcher);
      this.#local &&= LOCAL_DISKS.includes(statfsSync(path).type);
    } catch (error) {
      if (!OUT_OF_WATCHES.includes(codeOf(error))) return;
      this.#exhausted = true;
      // Other programs need them too, and a part of the folders would be of little use.
      this.close();
      const remedy = process.platform === "linux" ? " Raising fs.inotify.max_user_watches brings them back." : "";
      this.#warn(`The system has run out of file watches, so logs are checked at intervals instead.${remedy}`);
    }
  }

  remove(path: string): void {
    this.#watchers.get(path)?.close();
    this.#watchers.delete(path);
  }

  /** Removes a folder's watch and those below it. */
  removeTree(folder: string): void {
    if (!this.has(folder)) return;
    this.remove(folder);
    for (const path of this.#watchers.keys()) if (path.startsWith(folder + sep)) this.remove(path);
  }

  close(): void {
    this.#closed = true;
    for (const path of this.#watchers.keys()) this.remove(path);
  }
}
