import { join } from "node:path";
import { Tape, type WrittenLine } from "@wakeline/agents/writers/tape";

export type Program = "claude" | "codex";

export interface ScriptLine extends WrittenLine {
  readonly program: Program;
}

export interface Stage {
  readonly tape: Tape;
  readonly place: { readonly cwd: string; readonly branch: string };
  /** What follows happens this many seconds after the demo begins, or, if negative, before. */
  at(seconds: number): void;
}

/** One project's story. */
export interface Scene {
  readonly name: string;
  readonly branch: string;
  readonly program: Program;
  /** The name of the scene whose repository this is a worktree of. */
  readonly worktreeOf?: string;
  /** Writes what happened before the demo, and may return what writes the rest. */
  write(stage: Stage): (() => void) | undefined;
}

const byTime = (lines: ScriptLine[]) => lines.sort((one, other) => one.at - other.at);

/** The live lines are written apart, since they are timed from when the board is up. `live` may be called once. */
export function scriptOf(scenes: readonly Scene[], folder: string, now: number) {
  const lines: ScriptLine[] = [];
  let clock = { start: now, speed: 1 };
  const sequels = scenes.map(({ name, branch, program, write }, seed) => {
    const tape = new Tape({ at: 0, seed, sink: (line) => lines.push({ ...line, program }) });
    const at = (seconds: number) => tape.wait(Math.max(clock.start + (seconds * 1000) / clock.speed - tape.at, 0));
    return write({ tape, at, place: { cwd: join(folder, name), branch } });
  });
  return {
    past: byTime(lines.splice(0)),
    live(start: number, speed: number): ScriptLine[] {
      clock = { start, speed };
      for (const sequel of sequels) sequel?.();
      return byTime(lines);
    },
  };
}
