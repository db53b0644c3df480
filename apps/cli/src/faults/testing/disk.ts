import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const SIZE = "192m";

export type Disk = ReturnType<typeof makeDisk>;

/** A folder. With `small`, it is a file system of its own, which has `fill`, wherever this user may mount one. */
export function makeDisk({ small }: { small: boolean }) {
  const path = mkdtempSync(join(tmpdir(), "wakeline-disk-"));
  const mounted =
    small && spawnSync("mount", ["-t", "tmpfs", "-o", `size=${SIZE},mode=755`, "tmpfs", path]).status === 0;

  /** Takes every free block, and returns what gives them back. */
  function fill() {
    const filler = join(path, "filler");
    const file = openSync(filler, "a");
    const block = Buffer.alloc(1024 * 1024);
    try {
      for (;;) writeSync(file, block);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
    } finally {
      closeSync(file);
    }
    return () => rmSync(filler);
  }

  function remove() {
    if (mounted) execFileSync("umount", ["--lazy", path]);
    rmSync(path, { recursive: true, force: true });
  }

  return { path, fill: mounted ? fill : undefined, remove };
}
