import { type Json, lookUp, objectOf, parseJson, stringOf } from "../json.ts";
import { tagged } from "./markup.ts";
import { endStatus } from "./notices.ts";
import { flatWorkerKey, WORKER_FOLDERS_SINCE, workerKey } from "./paths.ts";
import { addTask } from "./plans.ts";
import { addCron, deleteCron, setWakeup } from "./schedules.ts";
import type { OpenCall, Reading, Session } from "./state.ts";
import { lastWords } from "./turns.ts";

/** Reads a call's result. `details` is its structured form, which workers' logs may lack: then the text must do. */
type Follow = (reading: Reading, call: OpenCall, details: Json, output: string) => void;

const IN_BACKGROUND = /^Command [^\n]{0,200}?background(?:ed)?[^\n]{0,40}?\bID: ([\w-]+)/;

const keyOfWorker = ({ id, version }: Session, job: string) =>
  version >= 2_000_000 && version < WORKER_FOLDERS_SINCE ? flatWorkerKey(job) : workerKey(id, job);

const launch = ({ id, command, description }: OpenCall) =>
  ({ type: "jobStarted", call: id, command, description }) as const;

const shellIdOf = (details: Json, output: string) =>
  "stdout" in details ? stringOf(details.backgroundTaskId) : IN_BACKGROUND.exec(output)?.[1];

const shell: Follow = ({ out }, call, details, output) => {
  const job = shellIdOf(details, output);
  if (job && !call.job) out.say({ ...launch(call), job, kind: "shell" });
};

const monitor: Follow = ({ out }, call, details, output) => {
  const job = stringOf(details.taskId) ?? /^Monitor started \(task ([\w-]+)/.exec(output)?.[1];
  const untracked = (details.persistent ?? call.persistent) === true || undefined;
  if (job && !call.job) out.say({ ...launch(call), job, kind: "monitor", untracked });
};

const workflow: Follow = ({ out }, call, details, output) => {
  const job = stringOf(details.taskId) ?? /^Workflow launched[^\n]{0,80}Task ID: ([\w-]+)/.exec(output)?.[1];
  const description = stringOf(details.summary) ?? call.description;
  if (job && !call.job) out.say({ ...launch(call), job, kind: "workflow", description });
};

const worker: Follow = ({ session, out }, call, details, output) => {
  const background = details.status === "async_launched" || output.startsWith("Async agent launched");
  // A foreground report comes before the id, and may quote others.
  const named = output.slice(background ? 0 : Math.max(output.lastIndexOf("agentId: "), 0));
  const job = call.job ?? stringOf(details.agentId) ?? /^agentId: ([\w-]+)/m.exec(named)?.[1];
  if (job && !call.job) out.say({ ...launch(call), job, kind: "worker", worker: keyOfWorker(session, job) });
  if (!background) out.say({ type: "jobEnded", job, call: call.id, status: "completed" });
};

const message: Follow = ({ session, out }, call, details, output) => {
  const job = stringOf(details.resumedAgentId ?? objectOf(parseJson(output)).resumedAgentId);
  if (job && !call.job) out.say({ ...launch(call), job, kind: "worker", worker: keyOfWorker(session, job) });
};

const stop: Follow = ({ out }, call, details) => {
  const job = stringOf(details.task_id) ?? stringOf(details.shell_id) ?? call.target;
  if (job) out.say({ type: "jobEnded", job, status: "stopped" });
};

const poll: Follow = ({ out }, call, details, output) => {
  const status = endStatus(objectOf(details.task).status ?? details.status ?? tagged(output, "status"));
  if (status && call.target) out.say({ type: "jobEnded", job: call.target, status });
};

const FOLLOWED: Record<string, Follow> = {
  Bash: shell,
  PowerShell: shell,
  Monitor: monitor,
  Workflow: workflow,
  Agent: worker,
  Task: worker,
  SendMessage: message,
  TaskStop: stop,
  KillShell: stop,
  KillBash: stop,
  TaskOutput: poll,
  BashOutput: poll,
  AgentOutputTool: poll,
  ScheduleWakeup: setWakeup,
  CronCreate: addCron,
  CronDelete: deleteCron,
  TaskCreate: addTask,
  // An agent that must answer in a schema ends on this call, with no text after it.
  StructuredOutput: (reading) => lastWords(reading, reading.talk.job !== undefined),
};

export const isFollowed = (tool: string): boolean => Object.hasOwn(FOLLOWED, tool);

const LAUNCHED = /^(?:Async agent launched|Monitor started \(task|Workflow launched)/;

/** Whether a result only tells the model that its job has been started. */
export const isAcknowledgement = (call: OpenCall, details: Json, output: string): boolean =>
  lookUp(FOLLOWED, call.tool) === shell
    ? shellIdOf(details, output) !== undefined
    : isFollowed(call.tool) && LAUNCHED.test(output);

export const startsWorker = (call: OpenCall): boolean => lookUp(FOLLOWED, call.tool) === worker;

export const followResult: Follow = (reading, call, details, output) =>
  lookUp(FOLLOWED, call.tool)?.(reading, call, details, output);

/** The tool of a result whose call is not in this log, where the result shows a launch. */
export function launchingTool(details: Json): string | undefined {
  if (details.backgroundTaskId !== undefined) return "Bash";
  if (details.status === "async_launched") return details.agentId === undefined ? "Workflow" : "Agent";
  return undefined;
}
