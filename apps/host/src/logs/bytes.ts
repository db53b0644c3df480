import { closeSync, fstatSync, openSync, readSync, type Stats } from "node:fs";
import { Decompress } from "fzstd";

const CHUNK_BYTES = 128 * 1024;
/** Compressed input is fed in small pieces, since each can grow many thousand times. */
const PACKED_BYTES = 2048;
export const NO_BYTES: Buffer = Buffer.alloc(0);

export const isCompressed = (path: string): boolean => path.endsWith(".zst");

/** A log's content as it was when opened. Offsets count uncompressed bytes. */
export interface OpenLog {
  readonly stats: Stats;
  /** Where the content ends, if that is known without reading it. */
  readonly length: number | undefined;
  /** A chunk is empty while compressed content before `from` is passed over. */
  chunks(from: number, chunkBytes?: number): Generator<Buffer>;
  close(): void;
}

export function openLog(path: string): OpenLog {
  const fd = openSync(path, "r");
  const stats = fstatSync(fd);

  function* stored(from: number, chunkBytes = CHUNK_BYTES): Generator<Buffer> {
    for (let at = from; at < stats.size;) {
      const chunk = Buffer.allocUnsafe(Math.min(chunkBytes, stats.size - at));
      const count = readSync(fd, chunk, 0, chunk.length, at);
      if (count === 0) return;
      at += count;
      yield chunk.subarray(0, count);
    }
  }

  function* unpacked(from: number): Generator<Buffer> {
    const blocks: Uint8Array[] = [];
    const stream = new Decompress((block) => blocks.push(block));
    let at = 0;
    function* drain(): Generator<Buffer> {
      for (const block of blocks.splice(0)) {
        const wanted = block.subarray(Math.max(from - at, 0));
        at += block.length;
        yield Buffer.from(wanted);
      }
    }
    for (const packed of stored(0, PACKED_BYTES)) {
      stream.push(packed);
      yield* drain();
    }
    stream.push(NO_BYTES, true);
    yield* drain();
  }

  const compressed = isCompressed(path);
  return {
    stats,
    length: compressed ? undefined : stats.size,
    chunks: compressed ? unpacked : stored,
    close: () => closeSync(fd),
  };
}

/** Returns the bytes from `start` to `end`, or as many as there are. It yields wherever its caller may pause. */
export function* bytesBetween(log: OpenLog, start: number, end: number): Generator<undefined, Buffer> {
  let bytes = NO_BYTES;
  if (end <= start) return bytes;
  for (const chunk of log.chunks(start, end - start)) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length >= end - start) break;
    yield;
  }
  return bytes.subarray(0, end - start);
}
