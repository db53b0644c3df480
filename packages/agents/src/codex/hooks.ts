import type { Event } from "@wakeline/wire";
import { objectOf, stringOf } from "../json.ts";
import { Output } from "../output.ts";

/**
 * A permission prompt leaves no trace in a rollout, so it is all that hooks add. A submission's hook runs only once
 * its turn has begun, when the rollout has it too.
 */
export function codexHookEvents(payload: unknown, now: number): Event[] {
  const hook = objectOf(payload);
  // In a worker, `session_id` names the top-level thread.
  const agent = stringOf(hook.agent_id) ?? stringOf(hook.session_id);
  if (agent === undefined) return [];
  const out = new Output(agent, now, () => `hook:${now}`);
  if (hook.hook_event_name === "PermissionRequest") out.say({ type: "inputNeeded", need: "permission" });
  if (hook.hook_event_name === "PostToolUse") out.say({ type: "inputGiven" });
  return out.events;
}
