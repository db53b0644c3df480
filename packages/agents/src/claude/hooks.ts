import type { Event } from "@wakeline/wire";
import { type Json, stringOf, textOf } from "../json.ts";
import { hashOf, keyOf } from "../keys.ts";
import { Output } from "../output.ts";
import { isLocalCommand } from "./commands.ts";
import { withoutContext } from "./markup.ts";
import { startsAsNotice } from "./notices.ts";
import { workerKey } from "./paths.ts";
import { describeCall } from "./tools.ts";

/** Both agents use the same field names. Only Claude Code names the log after the session alone. */
export function isClaudeHook(payload: Json): boolean {
  const name = textOf(payload.transcript_path).split(/[\\/]/).at(-1);
  return name ? !name.startsWith("rollout-") : "hook_event_name" in payload && !("turn_id" in payload);
}

/**
 * A hook only says what the log says late or never. Turn ends and receipts are left to the log: a Stop hook runs
 * before the turn's last lines are written, and another hook may yet refuse the stop.
 */
export function claudeHookEvents(payload: Json, now: number): Event[] {
  const session = stringOf(payload.session_id);
  if (session === undefined) return [];
  const worker = stringOf(payload.agent_id);
  const agent = worker ? workerKey(keyOf(session), worker) : session;
  const about = hashOf(`${textOf(payload.hook_event_name)} ${textOf(payload.tool_name)} ${textOf(payload.prompt)}`);
  const out = new Output(agent, now, () => `hook:${now}:${about}`);
  switch (payload.hook_event_name) {
    case "PermissionRequest": {
      const asks = describeCall(textOf(payload.tool_name), undefined).action === "question";
      out.say({ type: "inputNeeded", need: asks ? "question" : "permission", call: stringOf(payload.tool_use_id) });
      break;
    }
    case "Notification":
      if (payload.notification_type === "permission_prompt") out.say({ type: "inputNeeded", need: "permission" });
      break;
    case "Elicitation":
      out.say({ type: "inputNeeded", need: "question" });
      break;
    case "ElicitationResult":
      out.say({ type: "inputGiven" });
      break;
    case "UserPromptSubmit": {
      const prompt = textOf(payload.prompt);
      const text = startsAsNotice(prompt) ? "" : withoutContext(prompt);
      if (text !== "" && !worker && !isLocalCommand(text)) out.say({ type: "promptQueued", text, from: "person" });
      break;
    }
  }
  return out.events;
}
