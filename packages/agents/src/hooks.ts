import type { Event } from "@wakeline/wire";
import { claudeHookEvents, isClaudeHook } from "./claude/hooks.ts";
import { codexHookEvents } from "./codex/hooks.ts";
import { isObject } from "./json.ts";

/** What either agent's hook payload adds to its log. `now` is when the hook ran. */
export function hookEvents(payload: unknown, now: number): Event[] {
  if (!isObject(payload)) return [];
  return isClaudeHook(payload) ? claudeHookEvents(payload, now) : codexHookEvents(payload, now);
}
