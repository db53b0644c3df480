import { crc32, deflateSync } from "node:zlib";

const [WIDTH, HEIGHT, MARGIN, GRID] = [480, 200, 20, 40];
const [PAPER, RULE, SLOW, FAST] = [0, 1, 2, 3];
const PALETTE = Buffer.from("f8fafce2e8f094a3b83b82f6", "hex");
const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** A bar chart as a PNG in base64, with values below half of the largest in blue. */
export function chartOf(values: readonly number[]): string {
  const largest = Math.max(...values);
  const slot = (WIDTH - 2 * MARGIN) / values.length;
  const inkAt = (x: number, y: number) => {
    const [across, up] = [(x - MARGIN) / slot, HEIGHT - MARGIN - y];
    const share = (values[Math.floor(across)] ?? 0) / largest;
    if (up > 0 && up < share * (HEIGHT - 2 * MARGIN) && Math.abs((across % 1) - 0.5) < 0.35)
      return share < 0.5 ? FAST : SLOW;
    return up % GRID === 0 && x >= MARGIN && x < WIDTH - MARGIN ? RULE : PAPER;
  };
  // Each row begins with a zero, for no filter.
  const pixels = Buffer.alloc((WIDTH + 1) * HEIGHT);
  for (let y = 0; y < HEIGHT; y++) for (let x = 0; x < WIDTH; x++) pixels[y * (WIDTH + 1) + x + 1] = inkAt(x, y);
  const header = Buffer.concat([word(WIDTH), word(HEIGHT), Buffer.from([8, 3, 0, 0, 0])]);
  const chunks = [
    chunk("IHDR", header),
    chunk("PLTE", PALETTE),
    chunk("IDAT", deflateSync(pixels)),
    chunk("IEND", Buffer.alloc(0)),
  ];
  return Buffer.concat([SIGNATURE, ...chunks]).toString("base64");
}
