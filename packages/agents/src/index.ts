import { claudeReader } from "./claude/reader.ts";
import { codexReader } from "./codex/reader.ts";
import type { LogReader } from "./reader.ts";

export { type RegistryEntry, readRegistryEntry } from "./claude/registry.ts";
export { claudeStreamReader } from "./claude/stream.ts";
export { hookEvents } from "./hooks.ts";
export type { LogFile, LogReader } from "./reader.ts";
export { claudeReader, codexReader };

export const READERS: readonly LogReader[] = [claudeReader, codexReader];
