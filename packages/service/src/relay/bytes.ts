/**
 * The parts as one run of UTF-8. Joining texts first would cost several times more: one character past Latin-1 makes
 * the whole twice as wide, and slow to encode.
 */
export function bytesOf(parts: readonly (string | Uint8Array)[]): Buffer {
  let size = 0;
  for (const part of parts) size += Buffer.byteLength(part);
  const bytes = Buffer.allocUnsafe(size);
  let at = 0;
  for (const part of parts) {
    if (typeof part === "string") at += bytes.write(part, at);
    else {
      bytes.set(part, at);
      at += part.length;
    }
  }
  return bytes;
}
