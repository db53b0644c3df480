import { oneLine } from "../call-text.ts";
import { type Json, lookUp, objectOf, objectsOf, stringOf, textOf } from "../json.ts";
import { keyOf } from "../keys.ts";
import { type OpenCall, type Reading, type Task, withNewest } from "./state.ts";

const MAX_TASKS = 50;
const STATUSES: Record<string, Task["status"]> = { pending: "pending", in_progress: "active", completed: "done" };

/** Draws a call that only updates the to-do list as that list, and says whether it did. */
export function drawAsPlan({ session, out }: Reading, tool: string, input: Json): boolean {
  if (tool === "TodoWrite" && Array.isArray(input.todos)) {
    const steps = objectsOf(input.todos).map((todo) => ({
      text: textOf(todo.content),
      status: lookUp(STATUSES, todo.status) ?? "pending",
    }));
    out.say({ type: "plan", steps });
    return true;
  }
  const task = tool === "TaskUpdate" ? session.tasks?.find(({ id }) => id === input.taskId) : undefined;
  if (task === undefined) return false;
  task.text = oneLine(stringOf(input.subject) ?? task.text);
  const status = lookUp(STATUSES, input.status);
  if (status === undefined && input.status !== "deleted") return false;
  task.status = status ?? task.status;
  const tasks = session.tasks?.filter((other) => other !== task || status !== undefined) ?? [];
  out.say({ type: "plan", steps: tasks.map(({ text, status }) => ({ text, status })) });
  session.tasks = tasks.some((other) => other.status !== "done") ? tasks : undefined;
  return true;
}

/** A task gets its number from the result of the call that made it. */
export function addTask({ session }: Reading, call: OpenCall, details: Json, output: string): void {
  const id = stringOf(objectOf(details.task).id) ?? /^Task #(\w+)/.exec(output)?.[1];
  if (id === undefined) return;
  const task = { id: keyOf(id).slice(0, 64), text: call.description ?? "", status: "pending" } as const;
  session.tasks = withNewest(session.tasks, task, MAX_TASKS);
}
