import * as Formatter from "effect/Formatter";
import * as Logger from "effect/Logger";

/** One JSON line on standard error. Log collectors look for its level under `logLevel`. */
export const jsonLogger = Logger.formatStructured.pipe(
  Logger.map(({ message, level, ...rest }) => Formatter.formatJson({ message, logLevel: level, ...rest })),
  Logger.withConsoleError,
);
