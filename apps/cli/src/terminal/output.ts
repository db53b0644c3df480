import { oneLine, terminalJson } from "@wakeline/view/text/controls";
import * as Effect from "effect/Effect";
import picocolors from "picocolors";

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const forced = Boolean(FORCE_COLOR) && FORCE_COLOR !== "0";

/** Whether standard output takes colour. */
const inColor = !NO_COLOR && (forced || (process.stdout.isTTY === true && TERM !== "dumb"));
export const colors = picocolors.createColors(inColor);

/** Writes to standard output as it is, and waits while its reader is behind. */
export const write = (chunk: string | Uint8Array): Effect.Effect<void> =>
  Effect.callback((resume) => {
    process.stdout.write(chunk, () => resume(Effect.void));
  });

export const print = (line: string): Effect.Effect<void> => write(`${line}\n`);

export const printJson = (value: unknown): Effect.Effect<void> => print(terminalJson(value));

/** One line on standard error. Messages quote paths and other programs' answers, so controls are taken out. */
export const warn = (message: string): Effect.Effect<void> =>
  Effect.sync(() => {
    process.stderr.write(`wakeline: ${oneLine(message)}\n`);
  });
