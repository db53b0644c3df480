// A block's signature is a Bloom filter of its runs of 1, 2, 3 and 5 characters. pg_trgm would not do: it finds no
// trigram in CJK under the C locale, and cannot narrow a search for one or two characters.

/** Bits set for a run of each length. A short needle has few runs, so each must rule out more. */
const BITS_FOR_LENGTH = [0, 3, 2, 2, 0, 1];
/** Leaves about 40% of the bits set. */
const BITS_PER_CHAR = 3;
const MIN_BYTES = 128;
/** A signature must fit one database page. */
const MAX_BYTES = 7000;
/** Bits tested in each signature. */
const PROBES = 32;

/** Calls `visit` with a hash, from 0 to 2^31, for each bit that the text sets. */
function eachHash(folded: string, visit: (hash: number) => void): void {
  for (let start = 0; start < folded.length; start++) {
    let run = 0x811c9dc5;
    for (let length = 1; length < BITS_FOR_LENGTH.length && start + length <= folded.length; length++) {
      run = Math.imul(run ^ folded.charCodeAt(start + length - 1), 0x01000193);
      let hash = run;
      for (let bits = BITS_FOR_LENGTH[length] ?? 0; bits > 0; bits--) {
        hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
        visit((hash ^ (hash >>> 13)) >>> 1);
      }
    }
  }
}

export function signatureOf(folded: string): Buffer {
  const bytes = Math.min(MAX_BYTES, MIN_BYTES + Math.ceil((folded.length * BITS_PER_CHAR) / 8));
  const signature = Buffer.alloc(bytes);
  // Scaling is exact in a double, and several times faster than a remainder.
  const scale = (8 * bytes) / 2 ** 31;
  eachHash(folded, (hash) => {
    const bit = (hash * scale) | 0;
    signature[bit >>> 3] = (signature[bit >>> 3] ?? 0) | (1 << (bit & 7));
  });
  return signature;
}

/** Exactly `PROBES` hashes, spread over the needle. */
export function probesOf(folded: string): number[] {
  const hashes = new Set<number>();
  eachHash(folded, (hash) => hashes.add(hash));
  // The lowest hashes are a fair sample.
  const sample = [...hashes].sort((a, b) => a - b);
  return Array.from({ length: PROBES }, (_, index) => sample[index % sample.length] ?? 0);
}

/** The SQL test of a block's signature against an array of probes. */
export const passesProbes = (parameter: string): string =>
  Array.from(
    { length: PROBES },
    (_, index) =>
      `get_bit(signature, ((${parameter}::integer[])[${index + 1}] * 8::int8 * length(signature)) >> 31) = 1`,
  ).join(" and ");
