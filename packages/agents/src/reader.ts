import type { Event } from "@wakeline/wire";

/** What a file is, told from its path alone. */
export interface LogFile {
  /** Names the source for good: it stays the same when the file is archived, compressed or restored. */
  readonly source: string;
  /** The agent that it is the log of. A file of titles has none. */
  readonly agent?: string;
  /** The top-level agent that it belongs under, where the path says so. */
  readonly root?: string;
  /** A small file that describes it, under the same config folder. Its text goes to `start`, if it exists. */
  readonly companion?: string;
}

/** Turns one agent program's logs into events. It does no I/O and reads no clock. */
export interface LogReader<State = unknown> {
  readonly program: string;
  /** The folders and files, directly in the program's config folder, that hold its logs. */
  readonly places: readonly string[];
  /** Takes a path under the config folder, with `/` between its parts. Anything that is no log gives nothing. */
  identify(path: string): LogFile | undefined;
  /** The state before a file's first line: plain JSON of bounded size. */
  start(file: LogFile, companion?: string): State;
  /**
   * Reads one line, without its line end. It never throws: a line that cannot be read gives a placeholder.
   * `state` is used up, and only the returned one may be passed again.
   */
  read(state: State, line: string): { state: State; events: Event[] };
  /** The placeholder for a line that could not even be handed over, such as one past the size limit. */
  unreadable(state: State, why: string): { state: State; events: Event[] };
  /** Whether a rewritten file has its history as other records, judged by its old state and its new one so far. */
  wasConverted(before: State, now: State): boolean;
}
